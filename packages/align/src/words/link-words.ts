import { type Matrix, transpose } from "@clsts/kernels";
import { type EncodedText, type Scorer, weighted } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { attachLeftovers, type Positions } from "./attach-leftovers.js";
import { linkOdds } from "./link-odds.js";
import { linkProbabilities } from "./link-probabilities.js";

/** Under a half, so that one direction alone can give a word its second link. */
const MINIMUM_PROBABILITY = 0.45;

/** Two tokens that translate each other, by their positions from 0. */
export interface WordLink {
  source: number;
  target: number;
  /** Of the two words out of context, by vector or spelling. At most 1. */
  similarity: number;
}

export interface LinkWordsOptions {
  /** Its `similarities`, if it has them, replace those of `weighted`. They should be on the scale of cosines. */
  scorer?: Scorer;
}

/**
 * Links the words of a text to those of its translation, in order of source and then target.
 * A word may have several links or none. Word order decides between equally similar words, and
 * can link an unknown word whose neighbours are linked. An empty text gives no links.
 *
 * @throws `CLSTS_TEXT_TOO_LONG` or `CLSTS_SCORER_FAILED`.
 */
export function linkWords(
  source: EncodedText,
  target: EncodedText,
  { scorer }: LinkWordsOptions = {},
): WordLink[] {
  const compareWords = (scorer && guardScorer(scorer).similarities) ?? weighted.similarities;
  const similarities = compareWords(source, target);
  const likely = likelyLinks(linkOdds(similarities, source, target));
  return [
    ...likely,
    ...attachLeftovers(likely, "source", source),
    ...attachLeftovers(likely, "target", target),
  ]
    .sort((a, b) => a.source - b.source || a.target - b.target)
    .map((link) => {
      const similarity = similarities.data[link.source * similarities.columns + link.target];
      return { ...link, similarity: Math.min(similarity, 1) };
    });
}

/** The links that the two directions support, less those whose words both have likelier ones. */
function likelyLinks(odds: Matrix): Positions[] {
  const { rows, columns } = odds;
  const forward = linkProbabilities(odds).data;
  const backward = linkProbabilities(transpose(odds)).data;
  const candidates: { link: Positions; probability: number }[] = [];
  const sourceBest = new Float64Array(rows);
  const targetBest = new Float64Array(columns);
  for (let source = 0; source < rows; source++) {
    for (let target = 0; target < columns; target++) {
      const probability =
        (forward[source * columns + target] + backward[target * rows + source]) / 2;
      if (probability < MINIMUM_PROBABILITY) continue;
      candidates.push({ link: { source, target }, probability });
      sourceBest[source] = Math.max(sourceBest[source], probability);
      targetBest[target] = Math.max(targetBest[target], probability);
    }
  }
  return candidates
    .filter(
      ({ link, probability }) =>
        probability >= Math.min(sourceBest[link.source], targetBest[link.target]),
    )
    .map(({ link }) => link);
}
