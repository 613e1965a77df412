import { inputError } from "@clsts/errors";
import { shown } from "./errors.js";
import { MAXIMUM_MAGNITUDE } from "./matrix.js";

function invalid(name: string, value: unknown, expected: string): Error {
  return inputError("CLSTS_INVALID_OPTION", `${name} is ${shown(value)}. Give ${expected}.`);
}

export function positive(name: string, value: number): number {
  if (typeof value === "number" && value >= 1 / MAXIMUM_MAGNITUDE && value <= MAXIMUM_MAGNITUDE)
    return value;
  throw invalid(name, value, "a number from 1e-100 to 1e100");
}

export function iterationLimit(value: number): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw invalid("maximumIterations", value, "a whole number from 0 up");
}

/**
 * A solver does not return to the event loop, so no timer can abort its signal. `onProgress` can, and
 * is called after every few passes over the plan. It must not start another solver.
 */
export interface SolverControl {
  /** Makes the solver throw the signal's reason. */
  readonly signal?: AbortSignal;
  /** Counts iterations, and parts of one. `total` is `maximumIterations`, which is seldom reached. */
  readonly onProgress?: (done: number, total: number) => void;
}

interface Stopping {
  readonly maximumIterations: number;
  readonly tolerance: number;
}

/** When an iterative solver stops, checked and with the defaults. */
export function readStopping({
  maximumIterations = 1000,
  tolerance = 1e-9,
}: Partial<Stopping>): Stopping {
  return {
    maximumIterations: iterationLimit(maximumIterations),
    tolerance: positive("tolerance", tolerance),
  };
}
