import { chooseEncoder, openPack, shippedLanguages } from "@clsts/languages/node";
import { createEncoder, type Encoder } from "@clsts/scorers";
import { type Index, openIndex, type PackIdentity } from "@clsts/search/node";
import { usageError } from "../../errors.js";
import type { TextFile } from "../../input/texts.js";
import { showProgress, warn } from "../../output/messages.js";
import { isSearchable } from "../../scoring/long-texts.js";
import { openScorer, scorerRequest } from "../../scoring/scorer.js";
import { type Answer, reportPruning, type SearchFlags } from "../../scoring/search-files.js";

/** These change how a corpus is encoded, and an index's is encoded already. */
const NOT_FOR_AN_INDEX = {
  mapping: "--mapping",
  limit: "--limit",
  encoder: "--encoder",
  encoderLevel: "--encoder-level",
  encoderPrecision: "--encoder-precision",
  dropFrequent: "--drop-frequent",
} as const;

/** Opens the index at `path`, if it can be searched as the flags ask. */
export async function openForSearch(path: string, flags: SearchFlags): Promise<Index> {
  for (const [key, flag] of Object.entries(NOT_FOR_AN_INDEX)) {
    if (!(key in flags)) continue;
    throw usageError(
      `${path} is an index, which works with packs as they are. For ${flag}, search the text file.`,
    );
  }
  if (flags.queue !== undefined) {
    const advice = "Give the text file, or leave out --queue.";
    throw usageError(`${path} is an index, and workers build their own. ${advice}`);
  }
  // A misspelt scorer is reported before the index is read.
  await openScorer(flags);
  return openIndex(path);
}

/** Searches an index for each of a file's texts. A blank or too long query has no matches. */
export async function searchIndex(
  file: TextFile,
  index: Index,
  flags: SearchFlags,
): Promise<Answer[]> {
  const { top, exact, threads } = flags;
  const scorer = await scorerRequest(flags);
  const filled = file.texts.filter((query) => isSearchable(query, file.name, flags));
  const texts = filled.map(({ text }) => text);
  const from = await chooseEncoder({ name: file.name, texts }, { ...flags, onWarning: warn });
  const to = await corpusEncoder(index.pack, flags);
  const onProgress = showProgress("Searching");
  const options = { from, to, top, exact, threads, scorer, onProgress, onWarning: warn };
  const { matches, coverages, statistics } = await index.search(texts, options);
  if (exact) reportPruning(statistics);

  let next = 0;
  return file.texts.map((query): Answer => {
    if (query !== filled[next]) return { ...query, coverage: 0, matches: [] };
    const row = next++;
    return { ...query, coverage: coverages[row], matches: matches[row] };
  });
}

async function corpusEncoder(pack: PackIdentity, flags: SearchFlags): Promise<Encoder | undefined> {
  const { to, exact, scorer, plugin } = flags;
  if (to !== undefined) return createEncoder(await openPack(to));
  const isNeeded = (exact ?? scorer ?? plugin) !== undefined;
  if (!isNeeded || !shippedLanguages.includes(pack.language)) return undefined;
  const shipped = await openPack(pack.language);
  return shipped.space === pack.space ? createEncoder(shipped) : undefined;
}
