import type { TextRules } from "@clsts/text";
import { rulesProblem } from "@clsts/text/internal";
import type { NgramRange } from "./ngrams.js";
import { MAXIMUM_WORDS } from "./vocabulary.js";

export const PACK_FORMAT = { kind: "pack", version: 3 } as const;

const MAXIMUM_DIMENSIONS = 4096;
const LONGEST_NGRAM = 32;

/** Something a pack was made from. */
export interface PackSource {
  readonly name: string;
  readonly licence: string;
  readonly url?: string;
}

export interface NgramMetadata extends NgramRange {
  /** The number of n-grams. */
  readonly size: number;
  /** How many of the pack's words, the last ones, store no vector and are sums of n-grams. */
  readonly composedWords: number;
}

/** What a pack says about itself. */
export interface PackMetadata {
  /** A language tag, such as "es". */
  readonly language: string;
  /** The name of the vector space. Only vectors of one space can be compared. */
  readonly space: string;
  readonly dimensions: number;
  /** The number of words. */
  readonly size: number;
  /** The bits stored for each component. */
  readonly bits: 4 | 8;
  /** The pack's own licence, as an SPDX expression. */
  readonly licence: string;
  readonly sources: readonly PackSource[];
  readonly ngrams?: NgramMetadata;
  /** How its words are folded and found in a text, if not by `fold` and `tokenize` alone. */
  readonly rules?: TextRules;
}

/** The first rule of the format that would-be metadata breaks, if any. */
export function metadataProblem(metadata: unknown): string | undefined {
  const fields: Record<string, unknown> = Object(metadata);
  for (const key of ["language", "space", "licence"]) {
    if (!isText(fields[key])) return `"${key}" must be a string that is not empty`;
  }
  if (!isCount(fields.dimensions, MAXIMUM_DIMENSIONS)) {
    return `"dimensions" must be from 1 to ${MAXIMUM_DIMENSIONS}`;
  }
  if (!isCount(fields.size, MAXIMUM_WORDS)) {
    return `"size" must be from 1 to ${MAXIMUM_WORDS} words`;
  }
  if (fields.bits !== 4 && fields.bits !== 8) return '"bits" must be 4 or 8';
  if (!Array.isArray(fields.sources) || !fields.sources.every(isSource)) {
    return '"sources" must be a list of objects with a "name" and a "licence"';
  }
  return (
    (fields.rules === undefined ? undefined : rulesProblem(fields.rules)) ??
    (fields.ngrams === undefined ? undefined : ngramProblem(fields.ngrams, fields.size))
  );
}

function ngramProblem(ngrams: unknown, words: number): string | undefined {
  const { size, shortest, longest, composedWords }: Record<string, unknown> = Object(ngrams);
  if (!isCount(size, MAXIMUM_WORDS)) return `"ngrams.size" must be from 1 to ${MAXIMUM_WORDS}`;
  if (!isCount(longest, LONGEST_NGRAM) || !isCount(shortest, longest)) {
    return `"ngrams.shortest" and "ngrams.longest" must be in order, from 1 to ${LONGEST_NGRAM}`;
  }
  if (composedWords === 0 || isCount(composedWords, words)) return undefined;
  return `"ngrams.composedWords" must be from 0 to ${words}`;
}

function isText(value: unknown): boolean {
  return typeof value === "string" && value !== "";
}

function isCount(value: unknown, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
}

function isSource(value: unknown): boolean {
  const { name, licence, url }: Record<string, unknown> = Object(value);
  return isText(name) && isText(licence) && (url === undefined || isText(url));
}
