import { inputError } from "@clsts/errors";
import { assertCount } from "./assertions.js";
import { type FScore, fScore, share } from "./f-score.js";
import { assertPassage, coveredLength, lengthOf, overlaps, type Passage } from "./passage.js";

/** A passage and the one it was taken from: a true case, or a system's detection. */
export interface Reuse {
  suspect: Passage;
  source: Passage;
}

export interface PlagiarismEvaluation extends FScore {
  /** `f1 / log2(1 + granularity)`. */
  plagdet: number;
  /** The mean number of detections of a detected case. 1 is best. */
  granularity: number;
  cases: number;
  /** The cases that some detection overlaps on both sides. */
  detected: number;
}

/** A suspect passage, with candidates for its source from best to worst. */
export interface PassageRanking {
  suspect: Passage;
  sources: readonly Passage[];
}

export interface CharacterRecall {
  recall: number;
  queries: number;
  /** The queries with at least one candidate. The others recall nothing. */
  answered: number;
  /** `answered / queries`. */
  coverage: number;
}

/**
 * The measures of Potthast et al. (2010), macro-averaged: every case and every detection weighs the
 * same, and the characters of both its passages count.
 *
 * @throws `CLSTS_UNDEFINED_METRIC` for no cases, and `CLSTS_INVALID_EVALUATION` for an empty
 * passage. No detections score 0.
 */
export function evaluatePlagiarism(
  detections: readonly Reuse[],
  cases: readonly Reuse[],
): PlagiarismEvaluation {
  const found = matches(checkedCases(cases), checked(detections));
  const score = fScore(meanCovered(matches(detections, cases)), meanCovered(found));
  const counts = found.map(({ others }) => others.length).filter((count) => count > 0);
  const granularity = counts.length > 0 ? sum(counts) / counts.length : 1;
  return {
    plagdet: score.f1 / Math.log2(1 + granularity),
    ...score,
    granularity,
    cases: cases.length,
    detected: counts.length,
  };
}

/**
 * The share of all plagiarised characters that lie in a query with their case's source, or a part
 * of it, among its first `k` candidates.
 *
 * @throws As {@link evaluatePlagiarism} does, and unless `k` is a whole number from 1 up.
 */
export function characterRecallAtK(
  rankings: readonly PassageRanking[],
  cases: readonly Reuse[],
  k: number,
): CharacterRecall {
  assertCount(k, "k");
  const detections = rankings.flatMap(({ suspect, sources }) =>
    sources.slice(0, k).map((source) => ({ suspect, source })),
  );
  const found = matches(checkedCases(cases), checked(detections));
  const plagiarised = sum(cases.map(({ suspect }) => lengthOf(suspect)));
  const answered = rankings.filter(({ sources }) => sources.length > 0).length;
  return {
    recall: sum(found.map((match) => covered(match, "suspect"))) / plagiarised,
    queries: rankings.length,
    answered,
    coverage: share(answered, rankings.length),
  };
}

/** A reuse, with those of another list that overlap it on both sides. */
interface Match {
  reuse: Reuse;
  others: Reuse[];
}

function matches(reuses: readonly Reuse[], candidates: readonly Reuse[]): Match[] {
  const byDocument = new Map<string, Reuse[]>();
  for (const candidate of candidates) {
    const group = byDocument.get(candidate.suspect.document) ?? [];
    group.push(candidate);
    byDocument.set(candidate.suspect.document, group);
  }
  return reuses.map((reuse) => ({
    reuse,
    others: (byDocument.get(reuse.suspect.document) ?? []).filter(
      ({ suspect, source }) => overlaps(suspect, reuse.suspect) && overlaps(source, reuse.source),
    ),
  }));
}

function covered({ reuse, others }: Match, side: keyof Reuse): number {
  return coveredLength(
    reuse[side],
    others.map((other) => other[side]),
  );
}

function meanCovered(found: readonly Match[]): number {
  const shares = found.map((match) => {
    const length = lengthOf(match.reuse.suspect) + lengthOf(match.reuse.source);
    return (covered(match, "suspect") + covered(match, "source")) / length;
  });
  return share(sum(shares), shares.length);
}

function checkedCases(cases: readonly Reuse[]): readonly Reuse[] {
  if (cases.length > 0) return checked(cases);
  throw inputError("CLSTS_UNDEFINED_METRIC", "There are no gold cases. Give at least one.");
}

function checked(reuses: readonly Reuse[]): readonly Reuse[] {
  for (const { suspect, source } of reuses) {
    assertPassage(suspect);
    assertPassage(source);
  }
  return reuses;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
