import { existsSync } from "node:fs";
import { openPack } from "@clsts/languages/node";
import { type Pack, packToTable, type VectorTable } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";
import { warn } from "../output/messages.js";

export interface VectorFlags {
  limit?: number;
  /** The path of a word list, for files that store no words. */
  words?: string;
}

export async function openVectors(
  argument: string,
  { limit }: VectorFlags = {},
): Promise<{ table: VectorTable; pack?: Pack }> {
  if (argument.endsWith(".pack") || !(/[./\\]/.test(argument) || existsSync(argument))) {
    const pack = await openPack(argument);
    return { table: packToTable(pack, { limit }), pack };
  }
  return { table: await readVectors(argument, { limit, onWarning: warn }) };
}
