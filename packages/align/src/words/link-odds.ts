import { createMatrix, type Matrix } from "@clsts/kernels";
import { cosineSimilarities, type EncodedText, type Word, weighted } from "@clsts/scorers";
import { SETTINGS } from "./settings.js";

type Kind = "mark" | "light" | "content";

/** The default scorer's similarities, in which names, numbers and cognates match by spelling. */
export function wordSimilarities(source: EncodedText, target: EncodedText): Matrix {
  return (weighted.similarities ?? cosineSimilarities)(source, target);
}

/** How much likelier each link is than none, from the two words alone. */
export function linkOdds(similarities: Matrix, source: EncodedText, target: EncodedText): Matrix {
  const { sharpness, neutral, rivalry } = SETTINGS;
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
      odds.data[cell] = Math.exp(sharpness * (value - rivalry * gap - neutral));
    }
  }
  return odds;
}

function affinity(similarity: number, source: Kind, target: Kind, isSame: boolean): number {
  const { sameMark, otherMark, lightBonus, mixedPenalty } = SETTINGS;
  if (source === "mark" && target === "mark") return isSame ? sameMark : otherMark;
  if (source === "mark" || target === "mark") return -1;
  if (source !== target) return similarity - mixedPenalty;
  return source === "light" ? similarity + lightBonus : similarity;
}

function kindOf({ form, weight }: Word): Kind {
  if (!/[\p{L}\p{N}]/u.test(form)) return "mark";
  return weight < SETTINGS.lightWeight ? "light" : "content";
}
