import { inputError } from "@clsts/errors";

export function assertSameLength(lengths: Record<string, number>): void {
  if (new Set(Object.values(lengths)).size === 1) return;
  const counts = Object.entries(lengths).map(([name, length]) => `${length} ${name}`);
  throw inputError(
    "CLSTS_INVALID_EVALUATION",
    `There are ${counts.join(" but ")}. Give one of each for every pair.`,
  );
}

/** Throws unless `values` can be correlated: all finite, at least two, and not all equal. */
export function assertVaries(values: readonly number[], name: string): void {
  const broken = values.findIndex((value) => !Number.isFinite(value));
  if (broken >= 0) {
    throw inputError(
      "CLSTS_INVALID_EVALUATION",
      `The ${name} hold ${values[broken]} at index ${broken}. Give finite numbers only.`,
    );
  }
  if (values.some((value) => value !== values[0])) return;
  const cause = values.length < 2 ? `number only ${values.length}` : `are all ${values[0]}`;
  throw inputError(
    "CLSTS_UNDEFINED_METRIC",
    `The ${name} ${cause}, so no correlation is defined. It needs two that differ.`,
  );
}

export function assertCount(value: number, name: string): void {
  if (Number.isInteger(value) && value >= 1) return;
  const message = `${name} is ${value}. Give a whole number from 1 up.`;
  throw inputError("CLSTS_INVALID_EVALUATION", message);
}
