import { inputError } from "@clsts/errors";
import { invalidVectors } from "../errors.js";

const MAXIMUM_DIMENSIONS = 16_384;
/** A JavaScript `Map` holds no more than 2²⁴ keys. */
const MAXIMUM_ROWS = 16_000_000;
const MAXIMUM_VALUES = 2 ** 32;
/** Real models use about 6. Without a limit, one long word could take minutes. */
const LONGEST_NGRAM = 64;

export const LONGEST_LINE = 1 << 20;
export const LONGEST_WORD = 1 << 16;

export function checkDimensions(name: string, dimensions: number): void {
  if (dimensions >= 1 && dimensions <= MAXIMUM_DIMENSIONS) return;
  const problem = `claims ${dimensions} dimensions, but from 1 to ${MAXIMUM_DIMENSIONS} can be read`;
  throw invalidVectors(name, `${problem}. Check that it is a vector file`);
}

export function checkSize(name: string, rows: number, dimensions: number): void {
  const most = Math.min(MAXIMUM_ROWS, Math.floor(MAXIMUM_VALUES / dimensions));
  if (rows >= 0 && rows <= most) return;
  const problem = `claims ${rows} rows, but at most ${most} of ${dimensions} dimensions can be held`;
  throw invalidVectors(name, `${problem}. Check its header, or set a limit`);
}

export function checkNgramLength(name: string, length: number): void {
  if (length >= 0 && length <= LONGEST_NGRAM) return;
  const problem = `claims n-grams of ${length} characters, but at most ${LONGEST_NGRAM} can be used`;
  throw invalidVectors(name, `${problem}. Copy it again`);
}

/** The most words to keep. */
export function checkLimit(limit = Number.POSITIVE_INFINITY): number {
  if (limit >= 0 && Math.floor(limit) === limit) return limit;
  throw inputError("CLSTS_INVALID_OPTION", `The limit is ${limit}. Give a whole number from 0 up.`);
}
