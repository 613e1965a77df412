// `View` of `src/differences/negation/view.ts`.
import { HAS_GRAMMAR } from "../../../src/bulk/formats";
import { PREFIX } from "../../../src/differences/mark-bits";
import { LIGHT, LONE_SUPPORT, SCOPE, SURE_LINK } from "../../../src/differences/negation/constants";
import { negativityOf } from "../learned";
import { END_OF_OPPOSITES } from "../opposites";
import { Side, source, target } from "../side";
import { READING_BYTES, Reading } from "./reading";
import { includes, Words } from "./words";

// After its fields come its reading, and then its position in each landmark as a byte.
const READING = 16;
const LANDMARKS = READING + READING_BYTES;
const VIEW_BYTES = LANDMARKS + 128;

let landmarkCount = 0;

/** A pair as one of its texts sees it. */
@unmanaged
export class View {
  side: Side;
  other: View;

  get reading(): Reading {
    return changetype<Reading>(changetype<i32>(this) + READING);
  }

  get hasGrammar(): bool {
    return (this.side.text.flags & HAS_GRAMMAR) !== 0;
  }

  negativity(here: i32): f64 {
    return negativityOf(this.side.entryAt(here));
  }

  negates(here: i32): bool {
    return includes(this.reading.negating, here);
  }

  stemOf(here: i32): i32 {
    return this.side.marksAt(here) & PREFIX && here + 1 < this.side.count ? here + 1 : here;
  }

  closest(here: i32): i32 {
    const side = this.side;
    let best = 0;
    for (let there = 1; there < side.other.count; there++) {
      if (side.similarity(here, there) > side.similarity(here, best)) best = there;
    }
    return best;
  }

  distance(from: Words, to: Words): f64 {
    const length = max(source.count, target.count);
    let least = length;
    for (let at = 0; at < landmarkCount; at++)
      least = min(least, this.gapTo(at, from) + this.other.gapTo(at, to));
    return length <= 2 * SCOPE ? min(<f64>least, <f64>length / 2) : least;
  }

  /** The gap to the nearest landmark. */
  leastGap(from: Words): f64 {
    let least: f64 = Infinity;
    for (let at = 0; at < landmarkCount; at++) least = min<f64>(least, this.gapTo(at, from));
    return least;
  }

  shareNeighbour(from: i32, to: i32): bool {
    for (let at = 0; at < landmarkCount; at++) {
      if (abs(this.landmark(at) - from) < SCOPE && abs(this.other.landmark(at) - to) < SCOPE)
        return true;
    }
    return false;
  }

  inUnrelatedClauses(from: i32, to: i32): bool {
    let hasMine = false;
    let hasTheirs = false;
    for (let at = 0; at < landmarkCount; at++) {
      const isMine = this.isInClauseOf(at, from);
      const isTheirs = this.other.isInClauseOf(at, to);
      if (isMine && isTheirs) return false;
      hasMine = hasMine || isMine;
      hasTheirs = hasTheirs || isTheirs;
    }
    return hasMine && hasTheirs;
  }

  support(around: Words): f64 {
    const side = this.side;
    let sum: f64 = 0;
    let total: f64 = 0;
    for (let here = 0; here < side.count; here++) {
      const gap = this.reading.gap(around, here);
      if (gap === 0 || gap > SCOPE) continue;
      sum += (side.similarity(here, this.closest(here)) * side.weightAt(here)) / gap;
      total += side.weightAt(here) / gap;
    }
    return total === 0 ? LONE_SUPPORT : sum / total;
  }

  mayBeLandmark(here: i32): bool {
    const side = this.side;
    const isHeavy = side.weightAt(here) >= (LIGHT * side.totalWeight) / side.count;
    return isHeavy && !includes(this.reading.negators, here);
  }

  private landmark(at: i32): i32 {
    return load<u8>(changetype<i32>(this) + at, LANDMARKS);
  }

  private gapTo(landmark: i32, from: Words): i32 {
    return this.reading.gap(from, this.landmark(landmark));
  }

  private isInClauseOf(landmark: i32, here: i32): bool {
    return this.reading.clauseOf(this.landmark(landmark)) === this.reading.clauseOf(here);
  }
}

export const forward = changetype<View>(END_OF_OPPOSITES);
export const backward = changetype<View>(END_OF_OPPOSITES + VIEW_BYTES);
export const END_OF_VIEWS = END_OF_OPPOSITES + 2 * VIEW_BYTES;

/** False if a text has too many negators. */
export function openViews(): bool {
  forward.side = source;
  forward.other = backward;
  backward.side = target;
  backward.other = forward;
  if (!forward.reading.read(source.text) || !backward.reading.read(target.text)) return false;
  landmarkCount = 0;
  for (let row = 0; row < source.count; row++) {
    if (source.linkOf(row) < SURE_LINK) continue;
    const column = source.partnerOf(row);
    if (!forward.mayBeLandmark(row) || !backward.mayBeLandmark(column)) continue;
    store<u8>(changetype<i32>(forward) + landmarkCount, row, LANDMARKS);
    store<u8>(changetype<i32>(backward) + landmarkCount++, column, LANDMARKS);
  }
  return true;
}
