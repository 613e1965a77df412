import { createArena, type Matrix, roundUp } from "@clsts/kernels";
import { type Bitext, MOST_WORDS } from "./bitext.js";
import { membersOf, type SparseMatrix } from "./sparse.js";
import type { Work } from "./work.js";

const PAIRS_A_PAUSE = 500;
/** A link's log odds are its cosine times the first, less its distance from the diagonal times the second. */
const SHARPNESS = 10;
const TENSION = 2;
/** Staying unaligned is as likely as a link of this cosine. */
const UNALIGNED_COSINE = 0.2;
/** Fainter links are many, and are mostly noise. */
const LEAST_SHARE = 0.1;

type Links = Record<"sources" | "targets" | "weights", number[]>;

/**
 * An expectation step in the manner of IBM Model 2, with a pull to the diagonal and exp(cosine) for
 * the table of translations: each target word shares its weight among the words of its source text,
 * or gives it to none. Returns source words × target words. `vectors` has unit rows.
 */
export function* alignWords(bitext: Bitext, vectors: Matrix): Work<SparseMatrix> {
  const { sources, targets } = bitext;
  const cosinesOf = pairCosines(vectors, bitext.vectors);
  const links: Links = { sources: [], targets: [], weights: [] };
  const odds = new Float64Array(MOST_WORDS);
  for (let pair = 0; pair < sources.rows; pair++) {
    if (pair % PAIRS_A_PAUSE === 0) yield pair / sources.rows;
    const source = membersOf(sources, pair);
    const target = membersOf(targets, pair);
    const { columns, data } = cosinesOf(target, source);
    // A lone word is a dictionary's headword, and takes its whole translation however unlike it seems.
    const unaligned = source.length > 1 ? Math.exp(SHARPNESS * UNALIGNED_COSINE) : 0;
    for (let j = 0; j < target.length; j++) {
      let total = unaligned;
      for (let i = 0; i < source.length; i++) {
        const offset = Math.abs((i + 0.5) / source.length - (j + 0.5) / target.length);
        odds[i] = Math.exp(SHARPNESS * data[j * columns + i] - TENSION * offset);
        total += odds[i];
      }
      const weight = targets.values[targets.starts[pair] + j];
      for (let i = 0; i < source.length; i++) {
        if (odds[i] < LEAST_SHARE * total) continue;
        links.sources.push(source[i]);
        links.targets.push(target[j]);
        links.weights.push((weight * odds[i]) / total);
      }
    }
  }
  return collect(links, sources.columns, targets.columns);
}

function collect(links: Links, rows: number, columns: number): SparseMatrix {
  const starts = new Int32Array(rows + 1);
  for (const source of links.sources) starts[source + 1]++;
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row];
  const next = starts.slice();
  const members = new Int32Array(links.sources.length);
  const values = new Float32Array(members.length);
  for (let link = 0; link < members.length; link++) {
    const place = next[links.sources[link]]++;
    members[place] = links.targets[link];
    values[place] = links.weights[link];
  }
  return { rows, columns, starts, members, values };
}

/** Multiplies chosen rows of two tables. The result is padded, and the next call overwrites it. */
function pairCosines(sources: Matrix, targets: Matrix) {
  const depth = sources.columns;
  const most = roundUp(MOST_WORDS, 4);
  const [right, out] = [most * depth, 2 * most * depth];
  const { buffer, kernels } = createArena(4 * (out + most * most));
  const floats = new Float32Array(buffer);
  const data = floats.subarray(out);
  function stage(start: number, table: Matrix, words: Int32Array): void {
    for (let at = 0; at < words.length; at++) {
      floats.set(
        table.data.subarray(words[at] * depth, (words[at] + 1) * depth),
        start + at * depth,
      );
    }
  }
  return (target: Int32Array, source: Int32Array): Matrix => {
    stage(0, targets, target);
    stage(right, sources, source);
    const [rows, columns] = [roundUp(target.length, 4), roundUp(source.length, 2)];
    kernels.dotProducts(4 * out, 0, 4 * right, rows, columns, depth);
    return { rows, columns, data };
  };
}
