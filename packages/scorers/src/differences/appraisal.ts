// What the finders know of a pair and of its words, for a caller that weighs it with evidence of its own.
import type { Matrix } from "@clsts/kernels";
import type { EncodedText, Word } from "../encoder.js";
import { link } from "../pairing/linked-pair.js";
import { wordTable } from "../table/word-table.js";
import type { Denial } from "./difference.js";
import { markAll } from "./marks.js";
import { findNegations, mayNegate } from "./negation/find-negations.js";
import { Side } from "./negation/side.js";
import { findOpposites } from "./opposites/opposites.js";
import { opposition } from "./opposites/polarity.js";

export interface Links {
  /** Of each source word (rows) with each target word, by vector or by spelling. */
  readonly similarities: Matrix;
  /** The weighted mean similarity of the words, paired one to one. */
  readonly score: number;
}

export interface Appraisal extends Pick<Links, "score"> {
  readonly denials: readonly Denial[];
}

/** Both texts must have words. */
export function linksOf(source: EncodedText, target: EncodedText): Links {
  const pair = link(source, target);
  const { rows, columns, data } = pair.similarities;
  const similarities = { rows, columns, data: copyCells(data, rows * columns) };
  return { similarities, score: pair.score };
}

/** The score of `linksOf`, with the negations and opposites that the finders report. */
export function appraise(source: EncodedText, target: EncodedText): Appraisal {
  const pair = link(source, target);
  return { score: pair.score, denials: findNegations(pair, findOpposites(pair)) };
}

/** A buffer for each pair would cost as much as its links, so some fifty pairs share one. */
const SHARED_CELLS = 2 ** 14;
let shared = { cells: new Float32Array(0), used: 0 };

function copyCells(data: Float32Array, count: number): Float32Array {
  if (shared.used + count > shared.cells.length)
    shared = { cells: new Float32Array(Math.max(SHARED_CELLS, count)), used: 0 };
  const copy = shared.cells.subarray(shared.used, shared.used + count);
  copy.set(data.length > count ? data.subarray(0, count) : data);
  shared.used += count;
  return copy;
}

export interface Negativity {
  /** The positions of each negation's words: two for ne…pas. */
  readonly negations: readonly (readonly number[])[];
  /** The positions of words such as "unsafe". */
  readonly affixed: readonly number[];
}

export const POSITIVE: Negativity = { negations: [], affixed: [] };

export function negativityOfText(text: EncodedText): Negativity {
  wordTable().makeRoom();
  const judged = wordTable().bulk?.judge.negativityOf(text);
  if (judged) return judged;
  if (!mayNegate(text, markAll(text, wordTable().list(text)))) return POSITIVE;
  const { negations, affixed } = sideOf(text);
  return { negations, affixed };
}

/** From 0 to 1, how well each word may say what another text says with a negator. */
export function degreesOfNegativity(text: EncodedText): number[] {
  const side = sideOf(text);
  return side.entries.map((_, at) => (side.opensNegativePhrase(at) ? 1 : side.negativity(at)));
}

function sideOf(text: EncodedText): Side {
  wordTable().makeRoom();
  const entries = wordTable().list(text);
  markAll(text, entries);
  return new Side(text, entries);
}

/** The log odds that each of some words (rows) is an opposite of each of the others, at least `least`. */
export function oppositionsOf(
  words: readonly Word[],
  others: readonly Word[],
  least: number,
): number[][] {
  wordTable().makeRoom();
  const rows = wordTable().list({ words, tokens: [] });
  const columns = wordTable().list({ words: others, tokens: [] });
  return rows.map((row) => columns.map((column) => Math.max(least, opposition(row, column))));
}
