import { inputError } from "@clsts/errors";
import type { VectorTable } from "../vector-table.js";
import { type WritePackOptions, writePack } from "./write-pack.js";

interface FitPackOptions extends Omit<WritePackOptions, "onSkip"> {
  maximumBytes: number;
}

/** Close enough to the budget that another pass over the table is not worth its time. */
const FULL = 0.98;
const PASSES = 4;

/** A pack of about as many of a table's first words as fit in `maximumBytes`, and how many it read. */
export function fitPack(
  table: VectorTable,
  { maximumBytes, ...options }: FitPackOptions,
): { bytes: Uint8Array; rowsUsed: number } {
  const { columns, data } = table.vectors;
  const leastRowBytes = (columns * (options.bits ?? 4)) / 8;
  let rows = Math.min(table.words.length, Math.ceil(maximumBytes / leastRowBytes));
  for (let pass = 1; ; pass++) {
    const vectors = { rows, columns, data: data.subarray(0, rows * columns) };
    const weights = options.weights?.subarray(0, rows);
    const words = table.words.slice(0, rows);
    const bytes = writePack({ words, vectors }, { ...options, weights });
    const share = bytes.length / maximumBytes;
    if (share <= 1 && (share >= FULL || rows === table.words.length || pass >= PASSES)) {
      return { bytes, rowsUsed: rows };
    }
    // Words that fold alike take no room, so the first guess can be low as well as high.
    rows = Math.min(table.words.length, Math.floor((rows / share) * ((1 + FULL) / 2)));
    if (rows < 1) {
      throw inputError(
        "CLSTS_INVALID_OPTION",
        `No pack fits in ${maximumBytes} bytes. Allow more.`,
      );
    }
  }
}
