import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import type { Pack } from "./pack.js";
import { storedWeights } from "./weights.js";
import { writePack } from "./write-pack.js";

interface TransformPackOptions {
  /** The name of the space that the vectors end up in. */
  space: string;
  /**
   * Maps each row to a row, of any number of dimensions. It must be linear, with no centring and no
   * normalising, or a word would no longer be the sum of its n-grams.
   */
  transform: (vectors: Matrix) => Matrix;
}

/** Rewrites a pack, n-grams included, in another space. A word that is mapped to zero is left out. */
export function transformPack(pack: Pack, { space, transform }: TransformPackOptions): Uint8Array {
  const { language, licence, sources, bits, dimensions, ngrams, rules } = pack;
  const words = Array.from({ length: pack.size }, (_, row) => pack.wordAt(row));
  const stored = pack.size - (ngrams?.composedWords ?? 0);

  const rows = stored + (ngrams?.size ?? 0);
  const data = new Float32Array(rows * dimensions);
  for (let row = 0; row < rows; row++) {
    const out = data.subarray(row * dimensions);
    if (row < stored) pack.vectorAt(row, out);
    else ngrams?.vectorAt(row - stored, out);
  }
  const mapped = transform({ rows, columns: dimensions, data });
  if (mapped.rows !== rows) {
    const message = `The transform made ${mapped.rows} rows of ${rows}. Give one row for each.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }

  return writePack(
    { words: words.slice(0, stored), vectors: sliceRows(mapped, 0, stored) },
    {
      ...{ language, space, licence, sources, bits, rules },
      weights: storedWeights(pack, words.slice(0, stored)),
      ngrams: ngrams && {
        shortest: ngrams.shortest,
        longest: ngrams.longest,
        composedWords: words.slice(stored),
        table: {
          words: Array.from({ length: ngrams.size }, (_, row) => ngrams.ngramAt(row)),
          vectors: sliceRows(mapped, stored, rows),
        },
      },
    },
  );
}

function sliceRows({ columns, data }: Matrix, start: number, end: number): Matrix {
  return { rows: end - start, columns, data: data.subarray(start * columns, end * columns) };
}
