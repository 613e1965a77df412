// Scorers other than the default, and exact search, need encoded texts, which an index does not keep.
import type { Control } from "@clsts/kernels";
import type { EncodedText, Encoder, Scorer } from "@clsts/scorers";
import { searchExactly } from "../exact/search-exactly.js";
import { stage } from "../progress.js";
import { bestByScore, type Candidates, scoreByScorer } from "../rescore.js";
import type { Match, SearchResult } from "../result.js";
import { prepareWorkload } from "../workload.js";
import type { Host } from "./host.js";
import type { StoredTexts } from "./stored-texts.js";

/** Exact search encodes this many texts at a time, unless the scorer must see them all first. */
const BLOCK = 65_536;

interface StoredWorkload {
  readonly queries: readonly EncodedText[];
  readonly stored: StoredTexts;
  readonly encoder: Encoder;
  readonly scorer: Scorer;
  readonly host: Host;
}

/** Each candidate's score. Only candidates are encoded, unless the scorer prepares on a corpus. */
export async function rescoreStored(
  { queries, stored, encoder, scorer, host }: StoredWorkload,
  candidates: Candidates,
  { signal, onProgress }: Control,
): Promise<Float64Array> {
  const listed = candidates.texts.subarray(0, candidates.starts[queries.length]);
  const needed = scorer.prepare ? Array(stored.count).keys() : new Set(listed);
  const places = new Map(Array.from(needed, (text, place) => [text, place]));
  const corpus = await encoder.encode(Array.from(places.keys(), (text) => stored.at(text).text));
  const renumbered = { ...candidates, texts: listed.map((text) => places.get(text) ?? 0) };
  const workload = prepareWorkload(queries, corpus, scorer);
  return host(workload, (engine) =>
    scoreByScorer(workload, renumbered, { ...engine, signal, onProgress }),
  );
}

export async function searchStoredExactly(
  { queries, stored, encoder, scorer, host }: StoredWorkload,
  top: number,
  control: Control,
): Promise<SearchResult> {
  const { count } = stored;
  const block = scorer.prepare ? count : BLOCK;
  let best = queries.map((): Match[] => []);
  let scored = 0;
  for (let first = 0; first < count; first += block) {
    const end = Math.min(first + block, count);
    const workload = prepareWorkload(
      queries,
      await encoder.encode(stored.slice(first, end)),
      scorer,
    );
    const own = stage(control, first / count, end / count);
    const { matches, statistics } = await host(workload, (engine) =>
      searchExactly(workload, Math.min(top, end - first), { ...engine, ...own }),
    );
    scored += statistics.scored;
    for (const [query, list] of matches.entries()) {
      for (const { index, score } of list) best[query].push({ index: first + index, score });
    }
    best = bestByScore(best, top);
  }
  return { matches: best, statistics: { pairs: queries.length * count, scored } };
}
