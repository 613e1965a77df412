import { createMatrix, type Matrix } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { type Kind, kindOf } from "./word-kind.js";

// These and the weights of moves were chosen on model-labelled links: see the package's README.
/** How fast the logarithm of the odds grows with similarity. */
const SHARPNESS = 7.7;
/** The similarity at which the odds are 1. */
const NEUTRAL = 0.11;
/** The share that a cell loses of its gap to the best in its row and column. */
const RIVALRY = 0.3;
/** Taken off between a light word and a content word. */
const MIXED_PENALTY = 0.05;
/** What stands for similarity between marks, which have no vectors. */
const SAME_MARK = 0.44;
const OTHER_MARK = 0.16;

/** How much likelier each link is than none, from the two words alone. */
export function linkOdds(similarities: Matrix, source: EncodedText, target: EncodedText): Matrix {
  const { rows, columns } = similarities;
  const odds = createMatrix(rows, columns);
  const [sourceKinds, targetKinds] = [source, target].map(({ words }) => words.map(kindOf));
  const rowBest = new Float32Array(rows);
  const columnBest = new Float32Array(columns);

  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const isSame = source.words[row].form === target.words[column].form;
      const value = affinity(
        similarities.data[cell],
        sourceKinds[row],
        targetKinds[column],
        isSame,
      );
      odds.data[cell] = value;
      rowBest[row] = Math.max(rowBest[row], value);
      columnBest[column] = Math.max(columnBest[column], value);
    }
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const value = odds.data[cell];
      const gap = (rowBest[row] + columnBest[column]) / 2 - value;
      odds.data[cell] = Math.exp(SHARPNESS * (value - RIVALRY * gap - NEUTRAL));
    }
  }
  return odds;
}

function affinity(similarity: number, source: Kind, target: Kind, isSame: boolean): number {
  if (source === "mark" && target === "mark") return isSame ? SAME_MARK : OTHER_MARK;
  if (source === "mark" || target === "mark") return -1;
  return source === target ? similarity : similarity - MIXED_PENALTY;
}
