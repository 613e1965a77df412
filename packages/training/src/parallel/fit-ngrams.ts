// The settings were chosen on Xhosa: FLORES dev, and example sentences kept out of training.
import type { Matrix } from "@clsts/kernels";
import { alignWords } from "./align-words.js";
import type { Bitext } from "./bitext.js";
import { solveRidge } from "./ridge.js";
import { columnSums, mapValues, normaliseRows, type SparseMatrix } from "./sparse.js";
import { multiplySparse } from "./sparse-product.js";
import { stage, type Work } from "./work.js";

const TEXT_RIDGE = { penalty: 0.5, steps: 8 };
const WORD_RIDGE = { penalty: 0.3, steps: 6 };
/** The weight of a middling word, log(2 + rank)². One link to it is a unit of evidence. */
const TYPICAL_WEIGHT = 40;

/**
 * A vector for each column of `features`: the sum of two regressions, scaled alike. The one on words
 * is sharper but inherits the alignment's mistakes, and the sum retrieves better than either.
 */
export function* fitNgrams(bitext: Bitext, features: SparseMatrix): Work<Matrix> {
  const byTexts = yield* stage(fitTexts(bitext, features), 0, 0.5);
  const byWords = yield* stage(fitWords(bitext, features, byTexts), 0.5, 1);
  const { data } = byTexts;
  const [textScale, wordScale] = [data, byWords.data].map((values) => 1 / (norm(values) || 1));
  for (let at = 0; at < data.length; at++)
    data[at] = textScale * data[at] + wordScale * byWords.data[at];
  return byTexts;
}

/** Regresses each text's n-grams onto the centred, weighted mean vector of its translation. */
function fitTexts({ sources, targets, vectors }: Bitext, features: SparseMatrix): Work<Matrix> {
  const means = multiplySparse([mapValues(targets, (weight) => Math.sqrt(weight))], vectors);
  setLengths(means, () => 1);
  centre(means);
  const rarities = columnSums(sources).map((count) => Math.log(1 + sources.rows / count));
  const texts = normaliseRows(mapValues(sources, (_value, _text, word) => rarities[word]));
  return solveRidge([features, texts], means, TEXT_RIDGE);
}

/** Aligns words by the `ngrams` so far, and regresses each onto the direction of its partners. */
function* fitWords(bitext: Bitext, features: SparseMatrix, ngrams: Matrix): Work<Matrix> {
  const words = multiplySparse([features], ngrams);
  setLengths(words, () => 1);
  const links = yield* stage(alignWords(bitext, words), 0, 0.3);
  const meanings = multiplySparse([links], bitext.vectors);
  // Least squares squares these, so a word counts by the square root of its evidence.
  const trust = setLengths(meanings, (length) => (length / TYPICAL_WEIGHT) ** 0.25);
  const weighted = mapValues(features, (value, word) => value * trust[word]);
  return yield* stage(solveRidge([weighted], meanings, WORD_RIDGE), 0.3, 1);
}

function norm(values: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at] * values[at];
  return Math.sqrt(squares);
}

/** Gives each row the length that `choose` makes of its present one, and returns the new lengths. */
function setLengths(
  { rows, columns, data }: Matrix,
  choose: (length: number) => number,
): Float32Array {
  const lengths = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const vector = data.subarray(row * columns, (row + 1) * columns);
    const length = norm(vector);
    if (length === 0) continue;
    lengths[row] = choose(length);
    const scale = lengths[row] / length;
    for (let column = 0; column < columns; column++) vector[column] *= scale;
  }
  return lengths;
}

/** The mean counts one more row, of zeros, so that a lone row does not vanish. */
function centre({ rows, columns, data }: Matrix): void {
  const means = new Float64Array(columns);
  for (let at = 0; at < data.length; at++) means[at % columns] += data[at] / (rows + 1);
  for (let at = 0; at < data.length; at++) data[at] -= means[at % columns];
}
