import type { WordKernels } from "./kernels.js";
import { CONTRAST_WIDTH, GIST_WIDTH, POLARITY_WIDTH, TRAITS_WIDTH } from "./layout.js";
import { type TableViews, viewsOfTable } from "./views.js";

const SALIENCE = GIST_WIDTH + CONTRAST_WIDTH;

export function plainWordKernels(buffer: ArrayBufferLike): WordKernels {
  // Most arenas hold no table, and are too small for one.
  let table: TableViews | undefined;
  function views(): TableViews {
    table ??= viewsOfTable(buffer);
    return table;
  }
  const bytes = new Int8Array(buffer);
  const floats = new Float32Array(buffer);
  const traitOf = (entry: number, at: number) => views().traits[entry * TRAITS_WIDTH + at];

  function likeness(first: number, second: number, least: number): number {
    const { spellings, trigrams } = views();
    const [ours, theirs] = [spellings[4 * first + 3], spellings[4 * second + 3]];
    let shared = 0;
    for (let i = 0, j = 0; i < ours && j < theirs; ) {
      const difference =
        trigrams[spellings[4 * first + 2] + i] - trigrams[spellings[4 * second + 2] + j];
      if (difference === 0) shared++;
      if (difference <= 0) i++;
      if (difference >= 0) j++;
    }
    const isEvidence = shared * shared > least * least * ours * theirs;
    return isEvidence ? Math.fround(shared / Math.sqrt(ours * theirs)) : 0;
  }

  function totalOf(entries: Int32Array, count: number): number {
    return sumOf(count, (at) => views().weights[entries[at]]);
  }

  function surveyText(entries: Int32Array, count: number, first: number, present: number) {
    const { weights, closest } = views();
    const sumBy = (measure: (entry: number, at: number) => number) =>
      sumOf(count, (at) => weights[entries[at]] * measure(entries[at], at));
    const missing = sumBy(
      (entry, at) => traitOf(entry, SALIENCE) * Math.max(0, present - closest[first + at]),
    );
    const gist = Array.from({ length: GIST_WIDTH }, (_, k) => sumBy((entry) => traitOf(entry, k)));
    return { missing: missing / totalOf(entries, count), gist };
  }

  return {
    likeness,

    raiseToSpelling(rows, columns, least) {
      const { source, target, products } = views();
      for (let row = 0, cell = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, cell++) {
          const similarity = likeness(source[row], target[column], least);
          if (similarity > 0 && similarity > products[cell]) products[cell] = similarity;
        }
      }
    },

    layer(out, weights, rows, input, depth, least) {
      const values = floats.slice(input / 4, input / 4 + depth);
      const step = Math.fround(Math.max(1e-30, ...values.map(Math.abs)) / 32_767);
      const steps = values.map((value) => Math.floor(Math.fround(Math.fround(value / step) + 0.5)));
      const scales = (weights + rows * depth) / 4;
      for (let row = 0; row < rows; row++) {
        let sum = 0;
        for (let k = 0; k < depth; k++) sum += bytes[weights + row * depth + k] * steps[k];
        const output = sum * step * floats[scales + row] + floats[scales + rows + row];
        floats[out / 4 + row] = Math.max(least, output);
      }
    },

    opposition(first, second) {
      const { polarities } = views();
      return sumOf(POLARITY_WIDTH, (k) => {
        const product =
          polarities[first * POLARITY_WIDTH + k] * polarities[second * POLARITY_WIDTH + k];
        return k < POLARITY_WIDTH / 2 ? product : -product;
      });
    },

    survey(rows, columns, present) {
      const { source, target, survey } = views();
      const ours = surveyText(source, rows, 0, present);
      const theirs = surveyText(target, columns, 2 * ((rows + 3) & ~3), present);
      const dot = (a: number[], b: number[]) => sumOf(GIST_WIDTH, (k) => a[k] * b[k]);
      const squares = dot(ours.gist, ours.gist) * dot(theirs.gist, theirs.gist);
      survey[0] = (ours.missing + theirs.missing) / 2;
      survey[1] = dot(ours.gist, theirs.gist) / Math.sqrt(squares);
    },

    weighContrasts(rows, columns, base, slope) {
      const { source, target, solver, products, weights } = views();
      const [ourTotal, theirTotal] = [totalOf(source, rows), totalOf(target, columns)];
      return sumOf(rows, (row) => {
        if (solver[row] < 0) return 0;
        const [ours, theirs] = [source[row], target[solver[row]]];
        const similarity = products[row * columns + solver[row]];
        if (Math.min(similarity, traitOf(ours, SALIENCE), traitOf(theirs, SALIENCE)) <= 0) return 0;
        const distance = sumOf(
          CONTRAST_WIDTH - 1,
          (k) => (traitOf(ours, GIST_WIDTH + 1 + k) - traitOf(theirs, GIST_WIDTH + 1 + k)) ** 2,
        );
        const prior =
          base + slope * similarity + traitOf(ours, GIST_WIDTH) + traitOf(theirs, GIST_WIDTH);
        const share = (weights[ours] / ourTotal + weights[theirs] / theirTotal) / 2;
        return share * similarity * (1 - 1 / (1 + Math.exp(prior) * Math.expm1(distance)));
      });
    },
  };
}

function sumOf(count: number, term: (at: number) => number): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += term(at);
  return sum;
}
