import { transpose } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { linkOdds, wordSimilarities } from "./link-odds.js";
import { linkProbabilities } from "./link-probabilities.js";
import { SETTINGS } from "./settings.js";

/** Two tokens that translate each other, by their positions from 0. */
export interface WordLink {
  source: number;
  target: number;
  /** Of the two words out of context, by vector or spelling. At most 1. */
  similarity: number;
}

/**
 * Links the words of a text to those of its translation, in order of source and then target.
 * A word may have several links or none. Word order decides between equally similar words, and
 * can link an unknown word whose neighbours are linked. An empty text gives no links.
 */
export function linkWords(source: EncodedText, target: EncodedText): WordLink[] {
  const similarities = wordSimilarities(source, target);
  const { rows, columns } = similarities;
  const odds = linkOdds(similarities, source, target);
  const forward = linkProbabilities(odds).data;
  const backward = linkProbabilities(transpose(odds)).data;

  const links: WordLink[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      if ((forward[cell] + backward[column * rows + row]) / 2 < SETTINGS.threshold) continue;
      if (Math.min(forward[cell], backward[column * rows + row]) < SETTINGS.agreement) continue;
      links.push({ source: row, target: column, similarity: Math.min(similarities.data[cell], 1) });
    }
  }
  return links;
}
