import { chooseEncoders, openReader } from "@clsts/languages/node";
import { dropFrequent, type EncodedText } from "@clsts/scorers";
import { MAXIMUM_WORDS, withoutFrequent } from "@clsts/scorers/internal";
import type { IndexSearchResult, MinedPair, MineOptions, SearchOptions } from "@clsts/search";
import { checkOptions, Index, mineOn } from "@clsts/search/internal";
import { checkCount } from "./check-count.js";
import { CLUSTER_OPTIONS, type ClusterOptions, onQueue } from "./coordinator.js";

interface TaskOptions extends ClusterOptions {
  /** The first side's language, such as `es`, or the path of its pack. By default each text's is detected. */
  from?: string;
  /** The same for the second side. */
  to?: string;
  /** Leaves out this many of each language's commonest words. */
  dropFrequent?: number;
  /** Counts in queries, or in sources. */
  onProgress?: (done: number, total: number) => void;
}

export interface QueueSearchOptions extends TaskOptions, Pick<SearchOptions, "top" | "exact"> {}

export interface QueueMineOptions
  extends TaskOptions,
    Pick<MineOptions, "minimumConfidence" | "threshold" | "copies"> {}

export interface QueueMineResult {
  pairs: MinedPair[];
  /** The places of the sources, and of the targets, that were left out for having too many words. */
  skipped: readonly [sources: number[], targets: number[]];
}

const TASK_OPTIONS = [...CLUSTER_OPTIONS, "from", "to", "dropFrequent", "onProgress"];

/** Stands for a text with too many words. It has no score, so it is in no pair. */
const SKIPPED: EncodedText = { tokens: [], words: [] };

/**
 * `search`, done by the workers of a queue. The same call again resumes an unfinished run. With an
 * empty corpus, each query has no matches.
 *
 * @throws What `search` and `startWorker` do, or `CLSTS_WORKER_MISMATCH` if a worker has another
 * release or plugin.
 */
export async function searchOnQueue(
  queries: readonly string[],
  corpus: readonly string[],
  options: QueueSearchOptions,
): Promise<IndexSearchResult> {
  checkOptions(options, [...TASK_OPTIONS, "top", "exact"]);
  const { top, exact, signal, onProgress, onWarning, dropFrequent: count = 0 } = options;
  checkCount("dropFrequent", count, { least: 0 });
  const open = async (name: string, from?: string) =>
    withoutFrequent(await openReader(name, { from, onWarning }), count);
  const [from, to] = [
    await open("The list of queries", options.from),
    await open("The corpus", options.to),
  ];
  const index = new Index<unknown, object>({
    hosting: (_, work) => onQueue(options, work),
    options: [],
  });
  await index.put(corpus, { encoder: to, signal });
  return index.search(queries, { from, to, top, exact, signal, onProgress });
}

/**
 * `mine`, done by the workers of a queue. The same call again resumes an unfinished run. An empty
 * list gives no pairs.
 *
 * @throws What `searchOnQueue` does. A text that is too long is skipped.
 */
export async function mineOnQueue(
  sources: readonly string[],
  targets: readonly string[],
  options: QueueMineOptions,
): Promise<QueueMineResult> {
  checkOptions(options, [...TASK_OPTIONS, "minimumConfidence", "threshold", "copies"]);
  const { dropFrequent: count = 0 } = options;
  checkCount("dropFrequent", count, { least: 0 });
  const sides = [
    { name: "The list of sources", texts: sources },
    { name: "The list of targets", texts: targets },
  ];
  const encoders = await chooseEncoders(sides[0], sides[1], options);
  const [ours, theirs] = await Promise.all(
    encoders.map(async (encoder, side) =>
      (await encoder.encode(sides[side].texts)).map((text) =>
        text.words.length > MAXIMUM_WORDS ? SKIPPED : dropFrequent(text, count),
      ),
    ),
  );
  const skippedIn = (texts: EncodedText[]) =>
    texts.flatMap((text, place) => (text === SKIPPED ? place : []));
  const pairs = await onQueue(options, (host) => mineOn(host, ours, theirs, options));
  return { pairs, skipped: [skippedIn(ours), skippedIn(theirs)] };
}
