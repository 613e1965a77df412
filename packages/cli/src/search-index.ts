import { chooseEncoder, openPack } from "@clsts/languages/node";
import { createEncoder, type Encoder, loadScorer } from "@clsts/scorers";
import type { PackIdentity } from "@clsts/search";
import { openIndex } from "@clsts/search/node";
import { locate, usageError } from "./errors.js";
import { shippedEncoder } from "./input/index-file.js";
import { isBlank, type TextFile } from "./input/texts.js";
import { showProgress, warn } from "./output/messages.js";
import { scorerRequest } from "./scoring.js";
import { type Answer, reportPruning, type SearchFlags } from "./search-files.js";

/** These change how a corpus is encoded, and an index's is encoded already. */
const NOT_FOR_AN_INDEX = {
  mapping: "--mapping",
  limit: "--limit",
  encoder: "--encoder",
  encoderLevel: "--encoder-level",
  encoderPrecision: "--encoder-precision",
  dropFrequent: "--drop-frequent",
} as const;

type OpenedIndex = Awaited<ReturnType<typeof openIndex>>;

/** Opens the index at `path`, if it can be searched as the flags ask. */
export async function openForSearch(path: string, flags: SearchFlags): Promise<OpenedIndex> {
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
  await loadScorer(await scorerRequest(flags));
  return openIndex(path);
}

/** Searches an index for each of a file's texts. A blank query has no matches. */
export async function searchIndex(
  file: TextFile,
  index: OpenedIndex,
  flags: SearchFlags,
): Promise<Answer[]> {
  const { top, exact, threads } = flags;
  const scorer = await scorerRequest(flags);
  const filled = file.texts.filter((query) => !isBlank(query));
  const texts = filled.map(({ text }) => text);
  const from = await chooseEncoder({ name: file.name, texts }, { ...flags, onWarning: warn });
  const to = await corpusEncoder(index.pack, flags);
  const options = { from, to, top, exact, threads, scorer, onProgress: showProgress("Searching") };
  const { matches, coverages, statistics } = await index
    .search(texts, options)
    .catch((error: unknown) => {
      const { index: query }: { index?: number } = Object(error);
      throw query === undefined ? error : locate(error, file.name, filled[query].line);
    });
  if (exact) reportPruning(statistics);

  let next = 0;
  return file.texts.map((query): Answer => {
    if (isBlank(query)) return { ...query, coverage: 0, matches: [] };
    const row = next++;
    return { ...query, coverage: coverages[row], matches: matches[row] };
  });
}

async function corpusEncoder(pack: PackIdentity, flags: SearchFlags): Promise<Encoder | undefined> {
  const { to, exact, scorer, plugin } = flags;
  if (to !== undefined) return createEncoder(await openPack(to));
  return (exact ?? scorer ?? plugin) === undefined ? undefined : shippedEncoder(pack);
}
