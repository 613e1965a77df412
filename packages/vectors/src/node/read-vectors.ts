import { stat } from "node:fs/promises";
import type { Pack } from "../pack/pack.js";
import { decodeVectorsOrPack } from "../read/decode-vectors.js";
import type { ReadVectorsOptions } from "../read/options.js";
import { packToTable } from "../read/pack-table.js";
import { VectorTable } from "../vector-table.js";
import { openWithProgress } from "./open-with-progress.js";
import { readSpacyFolder } from "./spacy/read-folder.js";

/**
 * Reads a spaCy model's folder, or any file that `decodeVectors` knows. `-` is standard input.
 * Throws as that does, and `CLSTS_UNREADABLE_FILE`.
 */
export async function readVectors(
  path: string,
  options: ReadVectorsOptions = {},
): Promise<VectorTable> {
  const content = await readVectorsOrPack(path, options);
  return content instanceof VectorTable ? content : packToTable(content, options);
}

/** As `readVectors`, but a pack comes back whole and undecoded, with its language and space. */
export async function readVectorsOrPack(
  path: string,
  options: ReadVectorsOptions = {},
): Promise<VectorTable | Pack> {
  const entry = await stat(path).catch(() => undefined);
  if (entry?.isDirectory()) return readSpacyFolder(path, options);
  return decodeVectorsOrPack(await openWithProgress(path, options), options);
}
