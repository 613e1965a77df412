import type { Pack } from "../pack.js";
import type { VectorTable } from "../vector-table.js";
import type { ReadVectorsOptions } from "./options.js";
import { TableBuilder } from "./table-builder.js";

/** A pack's folded words, most frequent first, with their decoded unit vectors. */
export function packToTable(
  pack: Pack,
  options: Pick<ReadVectorsOptions, "limit" | "filter"> = {},
): VectorTable {
  const builder = new TableBuilder(`The ${pack.language} pack`, pack, options);
  const vector = new Float32Array(pack.dimensions);
  for (let row = 0; row < pack.size && !builder.isFull; row++) {
    builder.add(pack.wordAt(row), pack.vectorAt(row, vector));
  }
  return builder.finish();
}
