import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import { assertSameSpace, type EncodedText, type Scorer, weighted } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { type SearchResult, search } from "@clsts/search";
import { describeRun, type TranslatedPassage } from "./describe.js";
import { Evidence, extent, type Range } from "./evidence.js";
import { cutIntoFragments, type Fragment, type PassageDocument } from "./fragments.js";
import { growPassage } from "./grow.js";
import { type Run, selectRuns } from "./select.js";

const DEFAULT_MINIMUM_EVIDENCE = 7;
const CANDIDATES = 4;

/** A pair with less is not worth growing. Every pair of a passage is a chance to find it. */
const MINIMUM_SEED_EVIDENCE = 1;

/** `onProgress` counts the suspect's sentences twice: once searched for, and once followed up. */
export interface FindPassagesOptions extends Control {
  /** The least `evidence` of a passage. The default, 7, takes two or three sentences. */
  minimumEvidence?: number;
  /** Adds its `secondOpinion` to each pair and passage. */
  scorer?: Scorer;
  /** Give the `search` of `@clsts/search/node` to use every core. By default one thread searches. */
  search?(
    queries: readonly EncodedText[],
    corpus: readonly EncodedText[],
    options: Control & { top: number; scorer: Scorer },
  ): Promise<SearchResult>;
}

/**
 * Finds the stretches of `suspect` that say, sentence by sentence, what a stretch of a source says.
 * They come in order and never overlap. The sources may be in different languages. An empty suspect,
 * or no sources, gives no passages.
 *
 * @example
 * await findPassages({ text: essay, encoder: english }, [{ text: article, encoder: german }]);
 *
 * @throws `CLSTS_SPACE_MISMATCH`, `CLSTS_INVALID_OPTION`, `CLSTS_INVALID_ENCODER` or
 * `CLSTS_SCORER_FAILED`, or the reason of an aborted `signal`.
 */
export async function findPassages(
  suspect: PassageDocument,
  sources: readonly PassageDocument[],
  options: FindPassagesOptions = {},
): Promise<TranslatedPassage[]> {
  const { minimumEvidence = DEFAULT_MINIMUM_EVIDENCE, signal } = options;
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
    describeRun(run, comparisons[run.source], scorer),
  );
}

/** Grows a run from each close pair that search finds, unless a run already passes through it. */
async function findRuns(
  fragments: readonly Fragment[],
  comparisons: readonly Evidence[],
  { search: retrieve = search, signal, onProgress }: FindPassagesOptions,
): Promise<Run[]> {
  const places = comparisons.flatMap((comparison, source) =>
    comparison.source.map((_, column) => ({ source, column })),
  );
  const corpus = comparisons.flatMap((comparison) => comparison.source);
  const work = 2 * fragments.length;
  const { matches } = await retrieve(fragments, corpus, {
    top: CANDIDATES,
    // A passage is no less copied for a changed number or a "not".
    scorer: weighted,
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

function includes([first, next]: Range, fragment: number): boolean {
  return first <= fragment && fragment < next;
}
