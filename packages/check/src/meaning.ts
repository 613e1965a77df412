// Judges a pair's score by its length and by the pairs around it. The settings were chosen on
// FLORES dev, TED and the catalogues of gedit, Rhythmbox and tar.
import { coverage } from "@clsts/scorers";
import { findRival, type ScoredPair } from "./rivals.js";

/** A few pairs, or a shifted file, say nothing of how well true translations score. */
const TYPICAL = { least: 0.55, prior: 0.65, priorPairs: 10 };
/** A score above this share of the typical one is never doubted. */
const DOUBTFUL_SHARE = 0.75;
/** A long pair is mistranslated under `share` of the typical score, and one of `halfAt` words under half that. */
const MISTRANSLATED = { fewestWords: 3, share: 0.5, halfAt: 2 };
/** Rivals have to lead by `lead + perWord / words`, or by less where two entries changed places. */
const MISPLACED = { fewestWords: 2, lead: 0.1, perWord: 0.5, perWordIfMutual: 0.2 };
/** Unknown words lower a score, which in a short text proves nothing. */
const KNOWN = { leastShare: 0.5, excusedUnderWords: 8 };

type Verdict = { problem: "mistranslated" } | { problem: "misplaced"; belongsTo: number };

/** What a true translation scores in this window: its median, drawn towards a prior. */
export function typicalScore(window: readonly ScoredPair[]): number {
  const scores = window.map(({ score }) => score);
  const priors = Array<number>(TYPICAL.priorPairs).fill(TYPICAL.prior);
  const sorted = new Float64Array(scores.concat(priors)).sort();
  return Math.max(TYPICAL.least, sorted[sorted.length >> 1]);
}

export function judgeMeaning(
  window: readonly ScoredPair[],
  own: number,
  typical: number,
): Verdict | undefined {
  const pair = window[own];
  const words = meanLength(pair);
  const doubtful = DOUBTFUL_SHARE * typical;
  if (words < MISPLACED.fewestWords || pair.score >= doubtful) return undefined;

  const source = findRival(window, own, "source");
  // Then no target could change the verdict, and the search is most of the check's time.
  if (source.score <= doubtful)
    return scoresTooLow(pair, typical) ? { problem: "mistranslated" } : undefined;
  const target = findRival(window, own, "target");
  const perWord = source.index === target.index ? MISPLACED.perWordIfMutual : MISPLACED.perWord;
  const clearlyBetter = Math.max(0, pair.score) + MISPLACED.lead + perWord / words;
  const misplaced = { problem: "misplaced", belongsTo: source.index } as const;
  const fitsElsewhere = source.score > clearlyBetter;
  if (fitsElsewhere && target.score > clearlyBetter) return misplaced;
  if (!scoresTooLow(pair, typical)) return undefined;
  return fitsElsewhere ? misplaced : { problem: "mistranslated" };
}

export function scoresTooLow(pair: ScoredPair, typical: number): boolean {
  const words = meanLength(pair);
  const known = Math.min(coverage(pair.source.text), coverage(pair.target.text));
  if (words < MISTRANSLATED.fewestWords) return false;
  if (words < KNOWN.excusedUnderWords && known < KNOWN.leastShare) return false;
  return pair.score < (typical * MISTRANSLATED.share * words) / (words + MISTRANSLATED.halfAt);
}

function meanLength({ source, target }: ScoredPair): number {
  return (source.text.words.length + target.text.words.length) / 2;
}
