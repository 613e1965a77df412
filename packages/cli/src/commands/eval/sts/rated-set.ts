import { readSemEval } from "@clsts/eval";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../../../errors.js";
import { type Pair, type Pairs, readRatedPairs } from "../../../input/pairs.js";
import { assertOneStandardInput } from "../../../input/standard-input.js";
import type { InputFlags } from "../../../options/input.js";
import { warn } from "../../../output/messages.js";

export interface RatedSet extends Pairs<Pair & { gold: number }> {
  /** How many pairs were left out for having no gold score. */
  unrated: number;
}

/** Rated pairs from one table, or from SemEval's two files. */
export async function readRatedSet(
  [file, gold]: readonly [string, string?],
  flags: InputFlags,
): Promise<RatedSet> {
  if (gold === undefined) return { ...(await readRatedPairs(file, flags)), unrated: 0 };
  assertOneStandardInput([file, gold]);
  const { encoding, delimiter, header, columns: [first, second, ...others] = [1, 2] } = flags;
  if (header || typeof first !== "number" || typeof second !== "number" || others.length > 0) {
    throw usageError(
      "With a gold file there is no header, and --columns gives the numbers of the two texts, as in --columns 2,3.",
    );
  }
  const input = openSource(file);
  const { pairs, unrated } = await readSemEval(input, openSource(gold), {
    encoding,
    languages: [flags.from, flags.to],
    delimiter,
    columns: [first, second],
    onWarning: warn,
  });
  return { name: input.name, batches: [pairs], unrated };
}
