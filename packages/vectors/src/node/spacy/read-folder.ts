import { join } from "node:path";
import type { Matrix } from "@clsts/kernels";
import { ByteReader } from "../../read/byte-reader.js";
import { floretTable } from "../../read/floret.js";
import { checkLimit } from "../../read/limits.js";
import { readNpyMatrix } from "../../read/npy.js";
import { type ReadVectorsOptions, warnOfUnusedWords } from "../../read/options.js";
import { allFinite, describeOmission } from "../../read/table-builder.js";
import { VectorTable } from "../../vector-table.js";
import { openWithProgress } from "../open-with-progress.js";
import { findVocab, readFloretSettings, readWordRows } from "./files.js";
import { readNpyRows } from "./npy-rows.js";

/**
 * Reads the word vectors of a spaCy model, given its folder, its `vocab` folder or the folder it
 * was installed in. Words keep the model's spelling and order.
 */
export async function readSpacyFolder(
  folder: string,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const vocab = await findVocab(folder);
  const floret = await readFloretSettings(vocab);
  if (!floret) {
    warnOfUnusedWords(folder, options);
    return readKeyedVectors(vocab, options);
  }
  const source = await openWithProgress(join(vocab, "vectors"), options);
  const reader = new ByteReader(source, options.signal);
  try {
    return floretTable(folder, await readNpyMatrix(reader), floret, options);
  } finally {
    await reader.close();
  }
}

async function readKeyedVectors(vocab: string, options: ReadVectorsOptions): Promise<VectorTable> {
  const { filter = () => true, onWarning } = options;
  const limit = checkLimit(options.limit);
  const words: string[] = [];
  const rows: number[] = [];
  for (const [word, row] of await readWordRows(vocab)) {
    if (words.length >= limit) break;
    if (!filter(word)) continue;
    words.push(word);
    rows.push(row);
  }
  const path = join(vocab, "vectors");
  const vectors = await readNpyRows(path, Uint32Array.from(rows), options);
  return keepFinite(words, vectors, (problem) => onWarning?.(`${path} ${problem}.`));
}

/** Closes the gaps in place, since a model's matrix can take most of the memory. */
function keepFinite(
  words: readonly string[],
  { columns, data }: Matrix,
  warn: (problem: string) => void,
): VectorTable {
  const kept: string[] = [];
  const omitted: string[] = [];
  for (const [row, word] of words.entries()) {
    const [start, end] = [row * columns, (row + 1) * columns];
    data.copyWithin(kept.length * columns, start, end);
    (allFinite(data.subarray(start, end)) ? kept : omitted).push(word);
  }
  if (omitted.length > 0) {
    warn(describeOmission("infinite", omitted.length, JSON.stringify(omitted[0])));
  }
  const rows = kept.length;
  return new VectorTable(kept, { rows, columns, data: data.subarray(0, rows * columns) });
}
