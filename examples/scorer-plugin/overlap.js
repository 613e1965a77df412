/** @import { EncodedText, Link, Scorer } from "clsts/scorers" */
import { cosineSimilarities } from "clsts/scorers";

/**
 * The share of the source's words that have a close word in the target.
 *
 * @param {{ threshold?: unknown }} [options] `threshold` is the least cosine of a close word.
 * @returns {Scorer}
 */
export default function overlap({ threshold = 0.5, ...others } = {}) {
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`There is no option "${unknown}". The only one is "threshold".`);
  if (typeof threshold !== "number" || !(threshold > 0 && threshold <= 1)) {
    throw new Error(`threshold must be above 0 and at most 1, not ${threshold}.`);
  }
  return {
    name: "overlap",
    score(source, target) {
      if (source.words.length === 0 || target.words.length === 0) return null;
      return closeWords(source, target, threshold).length / source.words.length;
    },
    explain: (source, target) => closeWords(source, target, threshold),
    // Lets exact search rule out most pairs without scoring them.
    relaxation: {
      weights: ({ words }) => words.map(() => 1),
      gain: (cosine) => (cosine >= threshold ? 1 : 0),
      bound: (sourceGain) => sourceGain,
    },
  };
}

/**
 * Links each source word to its closest target word, if that is close enough.
 *
 * @param {EncodedText} source
 * @param {EncodedText} target
 * @param {number} threshold
 * @returns {Link[]}
 */
function closeWords(source, target, threshold) {
  const { rows, columns, data } = cosineSimilarities(source, target);
  return source.tokens.flatMap((token, row) => {
    const cosines = data.subarray(row * columns, (row + 1) * columns);
    const similarity = Math.max(...cosines);
    if (similarity < threshold) return [];
    const closest = target.tokens[cosines.indexOf(similarity)];
    return { source: token, target: closest, similarity, weight: 1 / rows };
  });
}
