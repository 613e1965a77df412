// What the finders would look for in a text's string is noted once for each run.
import { pauseOf } from "../differences/clauses.js";
import { LEADING_MARK, SIGNS } from "../differences/quantities/glance.js";
import {
  ENDS_CLAUSE,
  ENDS_QUESTION,
  HAS_OTHER_SIGN,
  HAS_PERCENT_SIGN,
  PAUSE_SHIFT,
} from "./formats.js";

const BIT_OF_PAUSE = { "": 0, ",": ENDS_CLAUSE, "?": ENDS_QUESTION };

/** A token's bits for what stands between it and the next. */
export function pauseBitsOf(gap: string): number {
  return gap === "" ? 0 : BIT_OF_PAUSE[pauseOf(gap)];
}

/** The lead of a run whose first word starts at `start`. */
export function leadOf(run: string, start: number): number {
  const signs = run.match(SIGNS)?.join("");
  const isOther = (signs && signs !== "%") || LEADING_MARK.test(run);
  const sign = isOther ? HAS_OTHER_SIGN : signs ? HAS_PERCENT_SIGN : 0;
  return (pauseBitsOf(run.slice(0, start)) >> PAUSE_SHIFT) | sign;
}
