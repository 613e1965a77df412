// Continuous Word Alignment-based Similarity Analysis (Franco-Salvador et al. 2016).
import { cosineSimilarities, type EncodedText, type Link, type Scorer } from "@clsts/scorers";
import { knownWords } from "@clsts/scorers/internal";

/**
 * Links each known word to its closest on the other side, in both directions, and averages the
 * links' cosines. It differs from `greedy` in that a link found from both ends counts once.
 */
export const cwasa: Scorer = /* @__PURE__ */ Object.freeze({
  name: "cwasa",
  score(source: EncodedText, target: EncodedText) {
    const links = linkClosest(source, target);
    if (links.length === 0) return null;
    return links.reduce((sum, link) => sum + link.similarity, 0) / links.length;
  },
  explain: linkClosest,
});

function linkClosest(sourceText: EncodedText, targetText: EncodedText): Link[] {
  const [source, target] = [sourceText, targetText].map(knownWords);
  const { rows, columns, data } = cosineSimilarities(source, target);
  if (data.length === 0) return [];
  const cells = new Set<number>();
  for (let row = 0; row < rows; row++) cells.add(largestCell(data, row * columns, 1, columns));
  for (let column = 0; column < columns; column++) {
    cells.add(largestCell(data, column, columns, rows));
  }
  return [...cells]
    .sort((a, b) => a - b)
    .map((cell) => ({
      source: source.tokens[Math.floor(cell / columns)],
      target: target.tokens[cell % columns],
      // Rounding can take a cosine just past 1.
      similarity: Math.max(-1, Math.min(1, data[cell])),
      weight: 1 / cells.size,
    }));
}

/** The first of the largest among `count` cells that are `stride` apart. */
function largestCell(data: ArrayLike<number>, start: number, stride: number, count: number) {
  let best = start;
  for (let cell = start; cell < start + count * stride; cell += stride) {
    if (data[cell] > data[best]) best = cell;
  }
  return best;
}
