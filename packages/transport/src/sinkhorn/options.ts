import { inputError, shown } from "../errors.js";
import { MAXIMUM_MAGNITUDE } from "../matrix.js";

function invalid(name: string, value: unknown, expected: string): Error {
  return inputError("CLSTS_INVALID_OPTION", `${name} is ${shown(value)}. Give ${expected}.`);
}

export function positive(name: string, value: number): number {
  if (typeof value === "number" && value >= 1 / MAXIMUM_MAGNITUDE && value <= MAXIMUM_MAGNITUDE)
    return value;
  throw invalid(name, value, "a number from 1e-100 to 1e100");
}

export interface Stopping {
  readonly tolerance: number;
  readonly maximumIterations: number;
}

export function readStopping({
  tolerance = 1e-9,
  maximumIterations = 1000,
}: Partial<Stopping>): Stopping {
  if (!(Number.isInteger(maximumIterations) && maximumIterations >= 0)) {
    throw invalid("maximumIterations", maximumIterations, "a whole number from 0 up");
  }
  return { tolerance: positive("tolerance", tolerance), maximumIterations };
}
