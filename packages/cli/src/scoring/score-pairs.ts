import { comparePairs, type PairComparison, type PairReadings } from "@clsts/languages/node";
import type { Scorer } from "@clsts/scorers";
import type { Pair, Pairs } from "../input/pairs.js";
import type { ScoringFlags } from "../options/scoring.js";
import { showProgress, warn } from "../output/messages.js";
import { openPairEncoder } from "./encoders.js";
import { skipIfTooLong } from "./long-pairs.js";
import { pairBatches } from "./pair-batches.js";
import { openScorer } from "./scorer.js";

export interface ScoredPair extends Pair, PairComparison {}

/** Pairs by column, which pass between threads sooner than objects do. */
export interface PairColumns {
  lines: number[];
  sources: string[];
  targets: string[];
  /** Where they have been detected already. */
  readings?: PairReadings;
}

/** What every batch of one stream of pairs is scored by. */
export interface PairScoring<Flags = unknown> {
  /** The file's, if the pairs come from one. */
  name?: string;
  /** The first pairs, which show the languages. */
  sample: Omit<PairColumns, "lines">;
  flags: ScoringFlags & { explain?: boolean } & Flags;
}

/** Scores pairs as they stream in. Only a scorer with `prepare` has them all held in memory. */
export async function* scorePairs<Item extends Pair>(
  { name, batches }: Pairs<Item>,
  flags: PairScoring["flags"],
): AsyncGenerator<(Item & ScoredPair)[]> {
  const scorer = await openScorer(flags);
  const onProgress = showProgress("Pairs scored:");
  const unscored = new Unscored();
  let opened: Awaited<ReturnType<typeof openPairScorer>> | undefined;
  let done = 0;
  for await (const pairs of pairBatches(batches, flags, scorer)) {
    const columns = columnsOf(pairs);
    opened ??= await openPairScorer({ name, sample: columns, flags }, scorer, warn);
    const scored = await opened.score(columns, () => onProgress(done++));
    unscored.add(linesWithoutScore(scored));
    yield scored.map((pair, at) => Object.assign(pair, pairs[at]));
  }
  if (name) unscored.report(name, done);
}

export async function openPairScorer(
  { name, sample, flags }: PairScoring,
  scorer: Scorer,
  onWarning: (message: string) => void,
) {
  const [first, second] = sideNames(name);
  const encoder = await openPairEncoder(
    { texts: sample.sources, name: first },
    { texts: sample.targets, name: second },
    flags,
    onWarning,
  );
  async function score(columns: PairColumns, onPair?: () => void): Promise<ScoredPair[]> {
    const { lines, sources, targets } = columns;
    function onError(error: unknown, at: number): void {
      if (!name) throw error;
      skipIfTooLong(error, name, lines[at], onWarning);
    }
    const options = { scorer, explain: flags.explain, onError, onPair };
    const compared = await comparePairs(encoder, columns, options);
    return compared.map(({ score, coverage, languages, links, differences }, at) => {
      const [line, source, target] = [lines[at], sources[at], targets[at]];
      return { line, source, target, score, coverage, languages, links, differences };
    });
  }
  return { score, encoder };
}

/** These start the warnings about each side's languages. */
export function sideNames(file?: string): string[] {
  return ["first", "second"].map((side) => `The ${side} ${file ? `side of ${file}` : "text"}`);
}

export function columnsOf(pairs: readonly Pair[]): PairColumns {
  return {
    lines: pairs.map((pair) => pair.line),
    sources: pairs.map((pair) => pair.source),
    targets: pairs.map((pair) => pair.target),
  };
}

export function linesWithoutScore(pairs: readonly ScoredPair[]): number[] {
  return pairs.filter((pair) => pair.score === null).map((pair) => pair.line);
}

/** Counts a file's pairs that have no score, for one warning at its end. */
export class Unscored {
  #count = 0;
  #firstLine?: number;

  add(lines: readonly number[]): void {
    this.#count += lines.length;
    this.#firstLine ??= lines.at(0);
  }

  report(file: string, total: number): void {
    if (this.#count === 0) return;
    warn(
      `${file}: no score for ${this.#count} of ${total} pairs, first on line ${this.#firstLine}. ` +
        "A text gets none if it is empty, has no pack or has too few known words for the scorer.",
    );
  }
}
