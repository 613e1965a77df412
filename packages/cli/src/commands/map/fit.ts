import { inputError } from "@clsts/errors";
import {
  applyMapping,
  type DictionaryEntry,
  evaluateTranslation,
  fitMapping,
  type Mapping,
  type MappingMethod,
  matchDictionary,
  type RetrievalOptions,
  type SelfLearningStart,
  selfLearn,
  splitDictionary,
  type WordPair,
} from "@clsts/mapping";
import type { VectorTable } from "@clsts/vectors";
import { showProgress, warn } from "../../output/messages.js";
import type { OpenedVectors } from "../../vectors/sides.js";
import type { Dictionaries } from "./dictionaries.js";
import type { MapReport } from "./report.js";

export interface FitFlags extends RetrievalOptions {
  method: MappingMethod;
  keepTarget?: boolean;
  dimensions?: number;
  selfLearn?: boolean;
  start?: SelfLearningStart;
  seed?: number;
}

/** Words that are held out for the measurement go into the mapping that is returned. */
export function fitSides(
  { table: source }: OpenedVectors,
  { table: target, pack }: OpenedVectors,
  { entries, skipped, test }: Dictionaries,
  flags: FitFlags,
): { mapping: Mapping; pairs: WordPair[]; report: MapReport } {
  const { method, retrieval, candidates } = flags;
  const fit = (pairs: WordPair[]) =>
    fitPairs(source, target, pairs, { ...flags, space: pack?.space });
  const measure = (mapping: Mapping, words: DictionaryEntry[]) =>
    evaluateTranslation(
      applyMapping(mapping, "source", source),
      applyMapping(mapping, "target", target),
      words,
      {
        retrieval,
        candidates,
        onProgress: showProgress("Measuring"),
      },
    );
  function measureHeldOut() {
    const split = splitDictionary(entries);
    const { pairs } = matchDictionary(source, target, split.train);
    return split.test.length > 0 && pairs.length > 0
      ? measure(fit(pairs).mapping, split.test)
      : undefined;
  }

  const { pairs, phrases, repeats, unknown } = matchDictionary(source, target, entries);
  checkDirection(source, target, entries, pairs.length);
  const { mapping, learning } = fit(pairs);
  const report = {
    method,
    dimensions: Math.max(source.dimensions, target.dimensions),
    used: pairs.length,
    skipped: skipped + phrases + repeats,
    unknown,
    learning,
    accuracy: test ? measure(mapping, test) : measureHeldOut(),
    overlap: test ? countShared(source, target, test, pairs) : undefined,
  };
  return { mapping, pairs, report };
}

/** Self-learning takes over where it is asked for, or where there are no pairs. */
function fitPairs(
  source: VectorTable,
  target: VectorTable,
  pairs: WordPair[],
  flags: FitFlags & { space?: string },
): { mapping: Mapping; learning?: MapReport["learning"] } {
  const { method, keepTarget, dimensions, seed, space } = flags;
  const onProgress = showProgress("Fitting");
  const options = { method, keepTarget, dimensions, seed, space, onProgress };
  if (pairs.length > 0 && !flags.selfLearn) {
    return { mapping: fitMapping(source, target, pairs, options) };
  }
  const start = pairs.length > 0 ? pairs : (flags.start ?? "identical");
  const learned = selfLearn(source, target, { ...options, start });
  const { mapping, seeds, confidence, failed } = learned;
  return { mapping, learning: { seeds, induced: learned.pairs.length, confidence, failed } };
}

function checkDirection(
  source: VectorTable,
  target: VectorTable,
  entries: DictionaryEntry[],
  used: number,
): void {
  if (2 * used >= entries.length) return;
  const swapped = matchDictionary(target, source, entries).pairs.length;
  const advice = `With its columns swapped it would give ${swapped}: name them with --columns, the source language first.`;
  if (used === 0) {
    const way = swapped > 0 ? advice : "Check that its columns are in the vectors' languages.";
    throw inputError(
      "CLSTS_TOO_FEW_PAIRS",
      `The dictionary gives no pair of words that both have vectors. ${way}`,
    );
  }
  if (swapped > 1.5 * used) warn(`The dictionary gives ${used} pairs. ${advice}`);
}

/** How many source words of the test were fitted on. */
function countShared(
  source: VectorTable,
  target: VectorTable,
  test: DictionaryEntry[],
  pairs: WordPair[],
): number {
  const fitted = new Set(pairs.map((pair) => pair.source));
  const tested = matchDictionary(source, target, test).pairs.map((pair) => pair.source);
  return new Set(tested.filter((row) => fitted.has(row))).size;
}
