// What `map` and `translate` share: two sets of vectors, and how one is searched from the other.

import { RETRIEVALS } from "@clsts/mapping/internal";
import { type Command, Option } from "commander";
import { assertOneStandardInput } from "../input/standard-input.js";
import { wholeNumber } from "../options/values.js";
import { openVectors, WORDS_HELP } from "./open.js";

export type OpenedVectors = Awaited<ReturnType<typeof openVectors>>;

export interface SideFlags {
  limit: number;
  words?: string;
  targetWords?: string;
  encoding?: string;
}

/** Rarer words have noisy vectors, and the largest files would take gigabytes. */
const LIMIT = 200_000;

export function addVectorOptions(command: Command): void {
  command
    .optionsGroup("Vectors:")
    .option("--limit <n>", "read only each side's first n words", wholeNumber(1), LIMIT)
    .option("--words <file>", `the source's words: ${WORDS_HELP}`)
    .option("--target-words <file>", "the same for the target");
}

export function addRetrievalOptions(command: Command): void {
  const retrieval = new Option(
    "--retrieval <name>",
    "csls discounts words that are close to everything",
  );
  command
    .optionsGroup("Word translation:")
    .addOption(retrieval.choices(RETRIEVALS).default("nearest"))
    .option(
      "--candidates <n>",
      "the target's first n words can be translations (default: 50000)",
      wholeNumber(1),
    );
}

export async function openSides(
  source: string,
  target: string,
  { limit, words, targetWords, encoding }: SideFlags,
): Promise<[OpenedVectors, OpenedVectors]> {
  assertOneStandardInput([source, target]);
  return [
    await openVectors(source, { limit, words, encoding }),
    await openVectors(target, { limit, words: targetWords, encoding }),
  ];
}
