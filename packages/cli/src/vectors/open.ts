import { existsSync } from "node:fs";
import { hasPack, openPack, shippedLanguages } from "@clsts/languages/node";
import { isLanguageTag } from "@clsts/text/internal";
import { type Pack, packToTable, VectorTable } from "@clsts/vectors";
import { readVectorsOrPack } from "@clsts/vectors/node/internal";
import { showProgress, warn } from "../output/messages.js";
import { readWordList } from "./word-list.js";

export interface VectorFlags {
  limit?: number;
  /** The path of a word list, for files that store no words. */
  words?: string;
  encoding?: string;
}

export const VECTORS_HELP = `a vector file, a spaCy model's folder, a pack, - for standard input, or one of ${shippedLanguages.join(", ")}`;
export const WORDS_HELP = "one word a line, for npy and floret, which store none";

/** The vectors at a path or of a shipped language, and the pack if they come from one. */
export async function openVectors(
  argument: string,
  flags: VectorFlags = {},
): Promise<{ table: VectorTable; pack?: Pack }> {
  const content = await openVectorsOrPack(argument, flags);
  if (content instanceof VectorTable) return { table: content };
  return { table: packToTable(content, { limit: flags.limit }), pack: content };
}

/** As `openVectors`, without the cost of decoding a pack. */
export async function openVectorsOrPack(
  argument: string,
  { limit, words, encoding }: VectorFlags,
): Promise<VectorTable | Pack> {
  if (isTag(argument)) {
    if (words !== undefined) warn(`${argument} has words of its own, so ${words} is not used.`);
    return openPack(argument);
  }
  return readVectorsOrPack(argument, {
    limit,
    encoding,
    words: words === undefined ? undefined : await readWordList(words, encoding),
    onWarning: warn,
    onProgress: showProgress("Reading vectors"),
  });
}

/** A file named like a shipped tag is `./es`. */
function isTag(argument: string): boolean {
  if (!isLanguageTag(argument)) return false;
  return hasPack(argument) || !existsSync(argument);
}
