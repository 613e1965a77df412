import type { Control } from "@clsts/kernels";
import { assertSameSpace, type EncodedText, type Scorer } from "@clsts/scorers";
import { guardScorer, scoreUnlessTooLong } from "@clsts/scorers/internal";
import { type SearchResult, search } from "@clsts/search";
import { inputError } from "../errors.js";
import { Evidence, join, type Range, type Step, totalEvidence } from "./evidence.js";
import {
  cutIntoFragments,
  type Fragment,
  type PassageDocument,
  type TextSpan,
} from "./fragments.js";
import { growPassage } from "./grow.js";
import { type Run, selectRuns } from "./select.js";

const DEFAULT_MIN_EVIDENCE = 7;
const CANDIDATES = 4;

/** A pair with less is not worth growing. Every pair of a passage is a chance to find it. */
const MINIMUM_SEED_EVIDENCE = 1;

/** `onProgress` counts the suspect's sentences twice: once searched for, and once followed up. */
export interface PassageOptions extends Control {
  /** The least `evidence` of a passage. The default, 7, takes two or three sentences. */
  minimumEvidence?: number;
  /** Gives the pairs and passages their `score`. They are found by `weighted` all the same. */
  scorer?: Scorer;
  /** In place of the search on the calling thread, such as that of `@clsts/search/node`. */
  search?(
    queries: readonly EncodedText[],
    corpus: readonly EncodedText[],
    options: Control & { top: number },
  ): Promise<SearchResult>;
}

/** One to three sentences of the suspect, and their counterpart in the source. */
export interface PassagePair {
  readonly suspect: TextSpan;
  readonly source: TextSpan;
  /** `null` only if a `scorer` was given, and gave none. */
  readonly score: number | null;
}

export interface TranslatedPassage {
  readonly suspect: TextSpan;
  /** `index` is the source's place in the list. */
  readonly source: TextSpan & { readonly index: number };
  /** The mean of the pairs' scores, by their lengths. `null` if no pair has one. */
  readonly score: number | null;
  /** Grows with the number of matching words and their closeness. It is not a probability. */
  readonly evidence: number;
  /** In reading order. The sentences between them have no counterpart. */
  readonly pairs: readonly PassagePair[];
}

/**
 * Finds the stretches of `suspect` that say, sentence by sentence, what a stretch of a source says.
 * They come in order and never overlap. The sources may be in different languages.
 *
 * @example
 * await findPassages({ text: essay, encoder: english }, [{ text: article, encoder: german }]);
 */
export async function findPassages(
  suspect: PassageDocument,
  sources: readonly PassageDocument[],
  options: PassageOptions = {},
): Promise<TranslatedPassage[]> {
  const { minimumEvidence = DEFAULT_MIN_EVIDENCE, signal } = options;
  if (!(minimumEvidence > 0)) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      `minimumEvidence must be above 0, not ${minimumEvidence}.`,
    );
  }
  const fragments = await cutIntoFragments(suspect);
  const comparisons: Evidence[] = [];
  for (const source of sources) {
    signal?.throwIfAborted();
    assertSameSpace(suspect.encoder, source.encoder);
    const languages = [suspect.encoder.language, source.encoder.language] as const;
    comparisons.push(new Evidence(fragments, await cutIntoFragments(source), languages));
  }
  const runs = await findRuns(fragments, comparisons, options);
  const guarded = options.scorer && guardScorer(options.scorer);
  const scorer =
    guarded?.prepare?.(
      fragments,
      comparisons.flatMap(({ source }) => source),
    ) ?? guarded;
  return selectRuns(runs, minimumEvidence).map((run) =>
    describe(run, comparisons[run.source], scorer),
  );
}

/** Grows a run from each close pair that search finds, unless a run already passes through it. */
async function findRuns(
  fragments: readonly Fragment[],
  comparisons: readonly Evidence[],
  { search: retrieve = search, signal, onProgress }: PassageOptions,
): Promise<Run[]> {
  const places = comparisons.flatMap((comparison, source) =>
    comparison.source.map((_, column) => ({ source, column })),
  );
  const corpus = comparisons.flatMap((comparison) => comparison.source);
  const work = 2 * fragments.length;
  const { matches } = await retrieve(fragments, corpus, {
    top: CANDIDATES,
    signal,
    onProgress: (done) => onProgress?.(done, work),
  });

  const runs: Run[] = [];
  const through = fragments.map((): Run[] => []);
  for (const [row, candidates] of matches.entries()) {
    signal?.throwIfAborted();
    for (const { source, column } of candidates.map(({ index }) => places[index])) {
      const isKnown = through[row].some(
        (run) => run.source === source && includes(extent(run.steps, "source"), column),
      );
      if (isKnown) continue;
      const seed = comparisons[source].pair([row, row + 1], [column, column + 1]);
      if (!seed || seed.evidence < MINIMUM_SEED_EVIDENCE) continue;
      const run = { source, steps: growPassage(comparisons[source], [row, column]) };
      runs.push(run);
      for (const list of through.slice(...extent(run.steps, "suspect"))) list.push(run);
    }
    onProgress?.(fragments.length + row + 1, work);
  }
  return runs;
}

function describe(
  { source: index, steps }: Run,
  { suspect, source }: Evidence,
  scorer?: Scorer,
): TranslatedPassage {
  const scoreOf = (step: Step): number | null =>
    scorer
      ? scoreUnlessTooLong(
          scorer,
          join(suspect.slice(...step.suspect)),
          join(source.slice(...step.source)),
        )
      : step.score;
  const paired = steps
    .filter((step) => step.words > 0)
    .map((step) => ({ ...step, score: scoreOf(step) }));
  return {
    suspect: spanOf(suspect, extent(steps, "suspect")),
    source: { index, ...spanOf(source, extent(steps, "source")) },
    score: meanScore(paired),
    evidence: totalEvidence(steps),
    pairs: paired.map((step) => ({
      suspect: spanOf(suspect, step.suspect),
      source: spanOf(source, step.source),
      score: step.score,
    })),
  };
}

function meanScore(pairs: readonly { words: number; score: number | null }[]): number | null {
  let [total, weight] = [0, 0];
  for (const { words, score } of pairs) {
    if (score === null) continue;
    total += words * score;
    weight += words;
  }
  return weight > 0 ? total / weight : null;
}

function extent(steps: readonly Step[], side: "suspect" | "source"): Range {
  return [steps[0][side][0], steps[steps.length - 1][side][1]];
}

function includes([first, next]: Range, fragment: number): boolean {
  return first <= fragment && fragment < next;
}

function spanOf(fragments: readonly Fragment[], [first, next]: Range): TextSpan {
  return { start: fragments[first].start, end: fragments[next - 1].end };
}
