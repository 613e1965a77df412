import { shown, transportError } from "../errors.js";
import { MAX_MAGNITUDE } from "../matrix.js";

function invalid(name: string, value: unknown, expected: string): Error {
  return transportError("CLSTS_INVALID_OPTION", `${name} is ${shown(value)}. Give ${expected}.`);
}

export function positive(name: string, value: number): number {
  if (typeof value === "number" && value >= 1 / MAX_MAGNITUDE && value <= MAX_MAGNITUDE)
    return value;
  throw invalid(name, value, "a number from 1e-100 to 1e100");
}

export interface Stopping {
  readonly tolerance: number;
  readonly maxIterations: number;
}

export function readStopping({
  tolerance = 1e-9,
  maxIterations = 1000,
}: Partial<Stopping>): Stopping {
  if (!(Number.isInteger(maxIterations) && maxIterations >= 0)) {
    throw invalid("maxIterations", maxIterations, "a whole number from 0 up");
  }
  return { tolerance: positive("tolerance", tolerance), maxIterations };
}
