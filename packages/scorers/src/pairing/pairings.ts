import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "../encoder.js";
import type { Link } from "../scorer.js";
import { clampCosine } from "../similarities.js";
import { pairArena } from "./pair-arena.js";

/** A source position, a target position, and the pair's share in the score. */
export interface Pairing {
  readonly row: number;
  readonly column: number;
  readonly weight: number;
}

/** Pairs as many words as the shorter text has, one to one, for the highest total similarity. */
export function pairOneToOne(
  similarities: Matrix,
  weigh: (row: number, column: number) => number,
): Pairing[] {
  const columnOfRow = pairArena().pair(similarities);
  const pairings: Pairing[] = [];
  for (let row = 0; row < similarities.rows; row++) {
    const column = columnOfRow[row];
    if (column >= 0) pairings.push({ row, column, weight: weigh(row, column) });
  }
  return pairings;
}

/** Pairs each row, or each column, with its closest word on the other side. */
export function pairWithClosest(
  similarities: Matrix,
  side: "row" | "column",
  weigh: (position: number) => number,
): Pairing[] {
  const { rows, columns, data } = similarities;
  const owns = side === "row" ? rows : columns;
  const others = side === "row" ? columns : rows;
  const ownStep = side === "row" ? columns : 1;
  const otherStep = side === "row" ? 1 : columns;
  const pairings: Pairing[] = [];
  for (let own = 0; own < owns; own++) {
    let best = 0;
    let highest = data[own * ownStep];
    for (let other = 1, cell = own * ownStep + otherStep; other < others; other++) {
      if (data[cell] > highest) {
        highest = data[cell];
        best = other;
      }
      cell += otherStep;
    }
    const weight = weigh(own);
    pairings.push(
      side === "row" ? { row: own, column: best, weight } : { row: best, column: own, weight },
    );
  }
  return pairings;
}

/** The weighted sum of the paired words' similarities. */
export function alignmentScore({ columns, data }: Matrix, pairings: readonly Pairing[]): number {
  let sum = 0;
  for (const { row, column, weight } of pairings) sum += weight * data[row * columns + column];
  return clampCosine(sum);
}

/** The pairings as links in reading order. A pair that was found twice becomes one link. */
export function toLinks(
  source: EncodedText,
  target: EncodedText,
  { columns, data }: Matrix,
  pairings: readonly Pairing[],
): Link[] {
  const weights = new Map<number, number>();
  for (const { row, column, weight } of pairings) {
    const cell = row * columns + column;
    weights.set(cell, (weights.get(cell) ?? 0) + weight);
  }
  return [...weights]
    .sort(([first], [second]) => first - second)
    .map(([cell, weight]) => ({
      source: source.tokens[Math.floor(cell / columns)],
      target: target.tokens[cell % columns],
      similarity: clampCosine(data[cell]),
      weight,
    }));
}
