import { inputError } from "@clsts/errors";

/** The characters of a document from `start` up to, but not including, `end`. */
export interface Passage {
  document: string;
  start: number;
  end: number;
}

export function lengthOf({ start, end }: Passage): number {
  return end - start;
}

export function overlaps(a: Passage, b: Passage): boolean {
  return a.start < b.end && b.start < a.end && a.document === b.document;
}

/** How many characters of `passage` lie in at least one of `covers`, which are of its document. */
export function coveredLength(passage: Passage, covers: readonly Passage[]): number {
  let covered = 0;
  let reached = passage.start;
  for (const cover of covers.toSorted((a, b) => a.start - b.start)) {
    const end = Math.min(cover.end, passage.end);
    covered += Math.max(0, end - Math.max(cover.start, reached));
    reached = Math.max(reached, end);
  }
  return covered;
}

export function assertPassage({ document, start, end }: Passage): void {
  if (Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end) return;
  throw inputError(
    "CLSTS_INVALID_EVALUATION",
    `A passage of ${document} runs from ${start} to ${end}. Give whole numbers with 0 <= start < end.`,
  );
}
