import { coverage, type Encoder } from "@clsts/scorers";
import { type SearchResult, search } from "@clsts/search/node";
import type { NumberedText, TextFile } from "../input/texts.js";
import type { ScoringFlags } from "../options/scoring.js";
import { integer } from "../output/figures.js";
import { inform, showProgress } from "../output/messages.js";
import { clusterOptions, loadCluster } from "../queue/cluster.js";
import type { QueueFlags } from "../queue/options.js";
import { openEncoders } from "./encoders.js";
import { isSearchable } from "./long-texts.js";
import { openScorer, scorerRequest } from "./scorer.js";

export interface SearchFlags extends ScoringFlags, QueueFlags {
  top: number;
  exact?: boolean;
}

export interface Answer extends NumberedText {
  /** The share of the query's words that are known. */
  coverage: number;
  matches: (NumberedText & { id?: string; score: number; margin?: number })[];
}

export const EXACT_HELP =
  "rank every line by the scorer itself, with no shortlist or margin; slower";

/** Searches one file's texts for each of another's. A blank or too long query has no matches. */
export async function searchFiles(files: [TextFile, TextFile], flags: SearchFlags) {
  // A misspelt scorer is reported before the texts are encoded.
  await openScorer(flags);

  const filled = files.map(({ name, texts }) =>
    texts.filter((text) => isSearchable(text, name, flags)),
  );
  const sides = files.map(({ name }, side) => ({
    name,
    texts: filled[side].map(({ text }) => text),
  }));
  const encoders = await openEncoders(sides[0], sides[1], flags);
  const find = flags.queue === undefined ? searchHere : searchOnWorkers;
  const texts = sides.map((side) => side.texts);
  const { matches, statistics, coverages } = await find(texts, encoders, flags);

  if (flags.exact) reportPruning(statistics);

  let next = 0;
  const answers = files[0].texts.map((query): Answer => {
    const { line, text } = query;
    if (query !== filled[0][next]) return { line, text, coverage: 0, matches: [] };
    const row = next++;
    const found = matches[row].map(({ index, score, margin }) => {
      const match = filled[1][index];
      return { line: match.line, text: match.text, score, margin };
    });
    return { line, text, coverage: coverages[0][row], matches: found };
  });
  return { answers, coverages };
}

async function searchHere(texts: string[][], encoders: Encoder[], flags: SearchFlags) {
  const { top, exact, threads } = flags;
  const encoded = await Promise.all(encoders.map((encoder, side) => encoder.encode(texts[side])));
  const options = { top, exact, threads, scorer: await scorerRequest(flags) };
  const onProgress = showProgress("Searching");
  const found = await search(encoded[0], encoded[1], { ...options, onProgress });
  return { ...found, coverages: encoded.map((side) => side.map(coverage)) };
}

/** Workers report the coverage of the queries only. */
async function searchOnWorkers(texts: string[][], encoders: Encoder[], flags: SearchFlags) {
  const { searchOnQueue } = await loadCluster();
  const options = {
    ...(await clusterOptions(flags, encoders)),
    top: flags.top,
    exact: flags.exact,
  };
  const onProgress = showProgress("Searching");
  const found = await searchOnQueue(texts[0], texts[1], { ...options, onProgress });
  return { ...found, coverages: [found.coverages] };
}

export function reportPruning({ pairs, scored }: SearchResult["statistics"]): void {
  if (scored === pairs) return;
  const [some, all] = [scored, pairs].map(integer);
  inform(
    `Scored ${some} of ${all} pairs; ${(100 - (100 * scored) / pairs).toFixed(2)}% were pruned.`,
  );
}
