import { assign, createWorkspace, type Workspace } from "@clsts/assignment";
import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import type { Link } from "./scorer.js";
import { clampCosine } from "./similarities.js";

let workspace: Workspace | undefined;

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
  workspace ??= createWorkspace();
  const { columnOfRow } = assign(similarities, { maximize: true, workspace });
  const pairings: Pairing[] = [];
  for (let row = 0; row < similarities.rows; row++) {
    const column = columnOfRow[row];
    if (column >= 0) pairings.push({ row, column, weight: weigh(row, column) });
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
