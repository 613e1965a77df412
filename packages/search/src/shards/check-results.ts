// Results come from other processes, and kernels take their numbers as addresses.
import { inputError } from "../errors.js";
import { areOffsets, areWithin, findFlatFault } from "../indexing/check-segment.js";
import type { MinedPair, UnscoredPair } from "../mining/pair.js";
import type { NeighborLists } from "../neighbor-lists.js";
import { PERFECT } from "../shares.js";
import { type Plan, rangeOf, type SideNumber, type Stage } from "./plan.js";
import type { ReadResult, Results } from "./results.js";
import { once } from "./site.js";

type Checks = {
  [Name in Stage]: (result: Results[Name], part: number) => boolean | Promise<boolean>;
};

/** `read`, refusing any result that does not fit the plan. */
export function checkingResults(plan: Plan, read: ReadResult): ReadResult {
  const checked: ReadResult = async (stage, part) => {
    const result = await read(stage, part);
    try {
      if (await checks[stage](result, part)) return result;
    } catch (error) {
      // A result of another shape altogether trips its check.
      if (!(error instanceof TypeError)) throw error;
    }
    const message = `The result of step ${stage} ${part} is not valid. Delete the run's results, and start it again.`;
    throw inputError("CLSTS_INVALID_JOB", message);
  };
  const checks = checksFor(
    plan,
    once(() => checked("entries", 0)),
  );
  return checked;
}

function checksFor(plan: Plan, entries: () => Promise<Results["entries"]>): Checks {
  const { sizes } = plan;
  const countOf = (side: SideNumber, part: number): number => {
    const [first, end] = rangeOf(plan, side, part);
    return end - first;
  };
  const isPlace = (side: number, place: number): boolean =>
    Number.isInteger(place) && place >= 0 && place < sizes[side];
  const isPair = ({ source, target, margin, confidence }: UnscoredPair): boolean =>
    isPlace(0, source) && isPlace(1, target) && areFiniteOrAbsent(margin, confidence);
  const areScoredPairs = (pairs: MinedPair[]): boolean =>
    pairs.every((pair) => isPair(pair) && Number.isFinite(pair.score));

  const areAnswers: Checks["score"] = ({ matches, coverages, scored }, part) =>
    [matches, coverages].every(({ length }) => length === countOf(0, part)) &&
    coverages.every((share) => Number.isFinite(share) && share >= 0 && share <= 1) &&
    Number.isInteger(scored) &&
    matches.every((list) =>
      list.every(
        ({ index, score, margin }) =>
          isPlace(1, index) && Number.isFinite(score) && areFiniteOrAbsent(margin),
      ),
    );

  async function areNearest(side: SideNumber, lists: NeighborLists, part: number) {
    const { places } = await entries();
    const [first, end] = rangeOf(plan, side, part);
    const others = places[1 - side].length;
    const own = places[side].filter((place) => place >= first && place < end).length;
    return areLists(lists, others === 0 ? 0 : own, others);
  }

  return {
    segment: (flat, part) => !findFlatFault(flat, countOf(1, part)),
    shortlist: (lists, part) => areLists(lists, countOf(0, part), sizes[1]),
    margins({ starts, texts, margins }) {
      const end = Math.min(starts[sizes[0]], texts.length, margins.length);
      return (
        areOffsets(starts, sizes[0], end) &&
        areWithin(texts.subarray(0, end), 0, sizes[1] - 1) &&
        margins.every(Number.isFinite)
      );
    },
    score: areAnswers,
    exact: areAnswers,
    entries: ({ places, skipped }) =>
      [places, skipped].every(
        (sides) =>
          sides.length === 2 &&
          sides.every((list, side) => list.every((place) => isPlace(side, place))),
      ),
    forward: (lists, part) => areNearest(0, lists, part),
    backward: (lists, part) => areNearest(1, lists, part),
    pairs: (pairs) => pairs.every(isPair),
    "pair-score": areScoredPairs,
    threshold: areScoredPairs,
  };
}

function areLists({ length, texts, sums }: NeighborLists, count: number, others: number): boolean {
  return (
    [texts, sums].every(
      (cells) => cells instanceof Int32Array && cells.length === count * length,
    ) &&
    (length > 0 || count === 0) &&
    areWithin(texts, 0, others - 1) &&
    areWithin(sums, 0, PERFECT)
  );
}

function areFiniteOrAbsent(...values: (number | undefined)[]): boolean {
  return values.every((value) => value === undefined || Number.isFinite(value));
}
