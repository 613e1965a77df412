import { inputError } from "@clsts/errors";
import type { IndexEntries, IndexMatch } from "@clsts/search";
import { type Collection, hasIds, Index, remembering, type Site } from "@clsts/search/internal";
import { withCollection } from "@clsts/search/node/internal";
import { isBlank, type NumberedText, type TextFile } from "../input/texts.js";
import type { ScoringFlags } from "../options/scoring.js";
import { integer } from "../output/figures.js";
import { inform, showProgress, warn } from "../output/messages.js";
import type { QueueFlags } from "../queue/options.js";
import { openReaders } from "./encoders.js";
import { onChosenHost } from "./host.js";

export interface SearchFlags extends ScoringFlags, QueueFlags {
  top: number;
  exact?: boolean;
  explain?: boolean;
}

export interface Answer extends NumberedText {
  /** The share of the query's words that are known. */
  coverage: number;
  matches: IndexMatch[];
}

/** The entries of a corpus or, without them, the path of its index. */
export interface CorpusSource {
  name: string;
  entries?: IndexEntries;
}

export const EXACT_HELP =
  "rank every line by the scorer itself, with no shortlist or margin; slower";

/** Searches a corpus for each of a file's texts. A blank query has no matches. */
export async function searchFile(queries: TextFile, corpus: CorpusSource, flags: SearchFlags) {
  const { top, exact, explain } = flags;
  const [from, reader] = await openReaders([queries.name, corpus.name], flags);
  const to = remembering(reader);
  const texts = queries.texts.map(({ text }) => text);
  const options = {
    from,
    to,
    top,
    exact,
    explain,
    onProgress: showProgress("Searching"),
    onWarning: warn,
  };
  const site = {
    hosting: (_, work) => onChosenHost(flags, work),
    options: [],
  } satisfies Site<object>;
  async function searchEntries(entries: IndexEntries) {
    const index = new Index<unknown, object>(site);
    const { coverage } = await index.put(entries, { encoder: to });
    const result = await index.search(texts, options);
    return { ...result, hasIds: index.describe().ids > 0, corpusCoverage: coverage };
  }
  async function searchSaved(collection: Collection) {
    const result = await new Index<unknown, object>(site, collection).search(texts, options);
    return { ...result, hasIds: hasIds(collection), corpusCoverage: 0 };
  }
  const { matches, coverages, languages, statistics, ...facts } = await (corpus.entries
    ? searchEntries(corpus.entries)
    : withCollection(corpus.name, { queries: texts, exact }, searchSaved));
  if (languages.every((language) => language === null) && !queries.texts.every(isBlank)) {
    const message = `No pack fits any line of ${queries.name}. If one does, name it with --from.`;
    throw inputError("CLSTS_UNSUPPORTED_LANGUAGE", message);
  }
  const { pairs, scored } = statistics;
  if (exact && scored < pairs) {
    const pruned = (100 - (100 * scored) / pairs).toFixed(2);
    inform(`Scored ${integer(scored)} of ${integer(pairs)} pairs; ${pruned}% were pruned.`);
  }
  const answers = queries.texts.map(
    (query, at): Answer => ({ ...query, coverage: coverages[at], matches: matches[at] }),
  );
  return { answers, ...facts };
}
