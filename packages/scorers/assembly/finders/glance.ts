// `mayDiffer` of `src/differences/quantities/glance.ts`, which has the reasons for its steps.
import { SCRATCH } from "../../../kernels/assembly/words/room";
import { MEASURES, VALUES } from "../../../kernels/src/words/layout";
import {
  AGREE,
  HAS_OTHER_SIGN,
  MAY_DIFFER,
  NO_MEASURE,
  NOT_GLANCED,
  PERCENT,
} from "../../src/bulk/formats";
import { SAME_NOUN } from "../../src/constants";
import * as bits from "../../src/differences/mark-bits";
import { codeAt } from "../reading/utf8";
import { startOfForm } from "./forms";
import { Side, source, target } from "./side";

/** From here on, a script may have no spaces. */
const THAI = 0xe00;

@unmanaged
class Run {
  value: f64;
  first: u8;
  end: u8;
  /** A measure, or 0. */
  unit: u8;
  isAnswered: bool;
}

@unmanaged
class Runs {
  count: i32;

  at(index: i32): Run {
    return changetype<Run>(changetype<i32>(this) + 16 + index * 16);
  }

  add(value: f64, first: i32, end: i32): void {
    const run = this.at(this.count++);
    run.value = value;
    run.first = <u8>first;
    run.end = <u8>end;
    run.unit = 0;
    run.isAnswered = false;
  }
}

// Each has room for a run and a month for every word.
const ours = changetype<Runs>(SCRATCH);
const theirs = changetype<Runs>(SCRATCH + 4160);

/** Whether something was needed that only the twin has. */
let isUnsure = false;

/** One of the outcomes of a glance. */
export function glance(): i32 {
  if (!((source.text.marks | target.text.marks) & bits.NUMERAL)) return AGREE;
  isUnsure = false;
  const outcome = mayDiffer() ? MAY_DIFFER : AGREE;
  return isUnsure ? NOT_GLANCED : outcome;
}

function mayDiffer(): bool {
  findRuns(ours, source);
  findRuns(theirs, target);
  if (ours.count > 0 && theirs.count > 0) {
    isUnsure = ((source.text.flags | target.text.flags) & HAS_OTHER_SIGN) !== 0;
    const ourSigns = source.text.percentSigns;
    const theirSigns = target.text.percentSigns;
    if (ourSigns > 0 && theirSigns > 0 && ourSigns !== theirSigns) return true;
    if (ours.count > 1 && theirs.count > 1 && mayBeSwapped()) return true;
    measure(ours, source);
    measure(theirs, target);
    let answered = 0;
    for (let at = ours.count - 1; at >= 0; at--)
      answered += i32(answer(ours.at(at), ourSigns, theirSigns));
    if (answered < min(ours.count, theirs.count)) return true;
  }
  return meetArticle(ours, source) || meetArticle(theirs, target);
}

function answer(run: Run, ourSigns: i32, theirSigns: i32): bool {
  for (let at = 0; at < theirs.count; at++) {
    const other = theirs.at(at);
    if (other.isAnswered || other.value !== run.value) continue;
    if (!mayBe(run.unit, other.unit, theirSigns) || !mayBe(other.unit, run.unit, ourSigns))
      continue;
    other.isAnswered = true;
    run.isAnswered = true;
    break;
  }
  return run.isAnswered;
}

function mayBe(unit: i32, other: i32, percentSigns: i32): bool {
  if (!unit || other) return !unit || unit === other;
  return percentSigns === 0 || (percentSigns === 1 && unit === PERCENT);
}

function mayBeSwapped(): bool {
  for (let at = 0; at < ours.count; at++) {
    const run = ours.at(at);
    if (<i32>run.end === source.count || source.linkOf(run.end) < SAME_NOUN) continue;
    for (let next = 0; next < theirs.count; next++) {
      const other = theirs.at(next);
      if (<i32>other.end === source.partnerOf(run.end) && other.value !== run.value) return true;
    }
  }
  return false;
}

function meetArticle(runs: Runs, own: Side): bool {
  const other = own.other;
  for (let index = 0; index < runs.count; index++) {
    const run = runs.at(index);
    if (run.isAnswered) continue;
    for (let at: i32 = run.end; at < min<i32>(own.count, run.end + 2); at++) {
      const partner = own.partnerOf(at);
      if (partner <= 0 || !(other.marksAt(partner - 1) & bits.DOUBTFUL)) continue;
      if (valueAt(other, partner - 1) !== run.value) return true;
      const unit = measureAt(own, at);
      const otherUnit = unit === NO_MEASURE ? unit : measureAt(other, partner);
      if (otherUnit !== NO_MEASURE && unit !== otherUnit) return true;
    }
  }
  return false;
}

function findRuns(runs: Runs, side: Side): void {
  runs.count = 0;
  for (let at = 0; at < side.count; at++) {
    const opening = side.marksAt(at);
    if (!(opening & bits.NUMERAL)) continue;
    const first = at;
    const goesOn = (bits.NUMERAL & ~bits.FIGURE) | (opening & bits.NUMBER_WORD ? bits.DOUBTFUL : 0);
    let value = valueAt(side, at);
    for (; at + 1 < side.count && side.marksAt(at + 1) & goesOn; at++) {
      const marks = side.marksAt(at + 1);
      const next = valueAt(side, at + 1);
      if (marks & bits.SCALE) value = rounded(value * next);
      else value = (marks & bits.GROUP ? 1000 * value : value) + next;
    }
    runs.add(value, first, at + 1);
  }
}

/** Gives the runs their units, and puts a run before each for a month beside it. */
function measure(runs: Runs, side: Side): void {
  const count = runs.count;
  let lastMonth = -1;
  for (let index = 0, next = 0; index < count; index++, next++) {
    const first: i32 = runs.at(next).first;
    const end: i32 = runs.at(next).end;
    for (let step = 0; step < 3; step++) {
      const at = step === 0 ? first - 1 : end + step - 1;
      const measure = measureAt(side, at);
      if (measure < NO_MEASURE) {
        if (at > lastMonth) insertMonth(runs, next++, measure, at);
        lastMonth = at;
      } else if (measure > NO_MEASURE && step > 0 && !runs.at(next).unit)
        runs.at(next).unit = <u8>measure;
    }
    if (mayBeUnspaced(side, end - 1) || mayBeUnspaced(side, end)) isUnsure = true;
  }
}

function insertMonth(runs: Runs, index: i32, month: i32, at: i32): void {
  const count = runs.count;
  const start = changetype<i32>(runs.at(index));
  memory.copy(start + 16, start, (count - index) * 16);
  runs.count = index;
  runs.add(month, at, at + 1);
  runs.count = count + 1;
}

function mayBeUnspaced(side: Side, at: i32): bool {
  return at < side.count && codeAt(startOfForm(side.entryAt(at))) >= THAI;
}

function valueAt(side: Side, at: i32): f64 {
  return load<f64>(VALUES + side.entryAt(at) * 8);
}

function measureAt(side: Side, at: i32): i32 {
  const measure = <u32>at < <u32>side.count ? load<u8>(MEASURES + side.entryAt(at)) : NO_MEASURE;
  if (!measure) isUnsure = true;
  return measure ? measure : NO_MEASURE;
}

/** As `rounded` of `compose.ts`. */
function rounded(value: f64): f64 {
  const steps: f64 = value < 1e6 ? 1e9 : 100;
  return value === floor(value) ? value : floor(value * steps + 0.5) / steps;
}
