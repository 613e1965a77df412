import { foldWith } from "@clsts/text";
import type { Pack } from "../pack/pack.js";
import type { VectorTable } from "../vector-table.js";
import type { ReadVectorsOptions } from "./options.js";
import { TableBuilder } from "./table-builder.js";

/**
 * A pack's folded words, most frequent first, with their decoded unit vectors. If the pack has
 * n-grams, the table can `guess`.
 */
export function packToTable(
  pack: Pack,
  options: Pick<ReadVectorsOptions, "limit" | "filter"> = {},
): VectorTable {
  const builder = new TableBuilder(`The ${pack.language} pack`, pack, options);
  const vector = new Float32Array(pack.dimensions);
  for (let row = 0; row < pack.size && !builder.isFull; row++) {
    builder.add(pack.wordAt(row), pack.vectorAt(row, vector));
  }
  const table = builder.finish();
  const { ngrams, rules } = pack;
  if (rules) table.rules = rules;
  if (ngrams) {
    const fold = foldWith(rules);
    table.guess = (word) => {
      const composed = ngrams.compose(fold(word));
      return composed.some((value) => value !== 0) ? composed : null;
    };
  }
  return table;
}
