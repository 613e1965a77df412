import { stat } from "node:fs/promises";
import { openSource } from "@clsts/formats/node";
import { decodeVectors } from "../read/decode-vectors.js";
import type { ReadVectorsOptions } from "../read/options.js";
import { packToTable } from "../read/pack-table.js";
import type { VectorTable } from "../vector-table.js";
import { readPack } from "./read-pack.js";
import { readSpacyVectors } from "./spacy.js";

export async function readVectors(
  path: string,
  options: ReadVectorsOptions = {},
): Promise<VectorTable> {
  if ((await stat(path).catch(() => undefined))?.isDirectory())
    return readSpacyVectors(path, options);
  if (path.endsWith(".pack")) return packToTable(await readPack(path), options);
  return decodeVectors(openSource(path), options);
}
