// Contenders that warm and time themselves on one thread, and print a Timing.

import { ONE_BLAS_THREAD } from "../peers/python.js";
import type { Column, Contender, Output } from "./benchmark.js";
import type { Timing } from "./passes.js";

export function timingOf({ stdout }: Output): Timing {
  return JSON.parse(stdout);
}

export function warm(name: string, command: string[]): Contender {
  const seconds = (output: Output) => timingOf(output).seconds;
  return { name, command, environment: ONE_BLAS_THREAD, seconds };
}

/** How far each answer is from the reference's. An answer that only one has is infinitely far. */
export function differences(output: Output, reference: Output): number[] {
  const { answers } = timingOf(output);
  return timingOf(reference).answers.map((expected, at) => {
    const answer = answers[at] ?? null;
    if (answer === expected) return 0;
    return answer === null || expected === null ? Infinity : Math.abs(answer - expected);
  });
}

export function largestDifference(name: string): Column {
  return {
    name,
    of: (output, reference) => Math.max(...differences(output, reference)).toExponential(1),
  };
}
