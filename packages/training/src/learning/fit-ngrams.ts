import type { Matrix } from "@clsts/kernels";
import type { Bitext } from "./bitext.js";
import { solveRidge } from "./ridge.js";
import { columnSums, mapValues, normalizeRows, type SparseMatrix } from "./sparse.js";
import { multiplySparse } from "./sparse-product.js";
import type { Work } from "./work.js";

/** Chosen on Xhosa: FLORES dev, and example sentences kept out of training. */
const RIDGE = { penalty: 0.5, steps: 8 };

/**
 * A vector for each column of `features`, from regressing each text's n-grams onto the centred,
 * weighted mean vector of its translation.
 */
export function fitNgrams(
  { sources, targets, vectors }: Bitext,
  features: SparseMatrix,
): Work<Matrix> {
  const means = multiplySparse([targets], vectors);
  normalizeDenseRows(means);
  centerColumns(means);
  const rarities = columnSums(sources).map((count) => Math.log(1 + sources.rows / count));
  const texts = normalizeRows(mapValues(sources, (_value, _text, word) => rarities[word]));
  return solveRidge([features, texts], means, RIDGE);
}

function normalizeDenseRows({ columns, data }: Matrix): void {
  for (let start = 0; start < data.length; start += columns) {
    let squares = 0;
    for (let at = start; at < start + columns; at++) squares += data[at] * data[at];
    const length = Math.sqrt(squares) || 1;
    for (let at = start; at < start + columns; at++) data[at] /= length;
  }
}

/** The mean counts one more row, of zeros, so that a lone row does not vanish. */
function centerColumns({ rows, columns, data }: Matrix): void {
  const means = new Float64Array(columns);
  for (let at = 0; at < data.length; at++) means[at % columns] += data[at] / (rows + 1);
  for (let at = 0; at < data.length; at++) data[at] -= means[at % columns];
}
