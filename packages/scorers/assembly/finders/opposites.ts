// `findOpposites` of `src/differences/opposites/opposites.ts`, which has the reasons for its steps.
import { exp, log } from "../../../kernels/assembly/env";
import { likeness } from "../../../kernels/assembly/words/spelling";
import { MINIMUM_SIMILARITY, SHIPPED_DIMENSIONS } from "../../src/constants";
import { AFFIX_SHAPE } from "../../src/differences/mark-bits";
import * as limits from "../../src/differences/opposites/constants";
import { haveOneForm, startAlike, writeLetters } from "./forms";
import { dot, isKnown, isPolar, opposition, vectorOf } from "./learned";
import { FINDERS, marksOf, Side, source, target } from "./side";

@unmanaged
class Opposite {
  row: i32;
  column: i32;
  evidence: f64;

  get certainty(): f64 {
    return 1 / (1 + exp(-limits.CERTAINTY_SLOPE * this.evidence));
  }
}

const MOST_CANDIDATES = 32;
const CANDIDATES = FINDERS;
/** The source's stray words: a float64 for each one's place from 0 to 1, and its position. */
const STRAYS = CANDIDATES + MOST_CANDIDATES * 16;
const OUR_LETTERS = STRAYS + 128 * 16;
const THEIR_LETTERS = OUR_LETTERS + 512;
export const END_OF_OPPOSITES = THEIR_LETTERS + 512;

let count = 0;

export function oppositeAt(at: i32): Opposite {
  return changetype<Opposite>(CANDIDATES + at * 16);
}

/** Counts the opposites, which `oppositeAt` then gives. It is -1 if only the twin can tell. */
export function findOpposites(isOneLanguage: bool): i32 {
  count = 0;
  const isShort = max(source.count, target.count) <= limits.CLOSE_WORDS;
  const limit = isShort ? limits.CLOSE_LINK : limits.TRANSLATED;
  let strays = STRAYS;
  for (let row = 0; row < source.count; row++) {
    if (source.weightAt(row) < limits.LEAST_WEIGHT) continue;
    const own = source.entryAt(row);
    const link = source.linkOf(row);
    if (link < limits.STRAY) {
      store<f64>(strays, (<f64>row + 0.5) / source.count);
      store<i32>(strays, row, 8);
      strays += 16;
      continue;
    }
    const column = source.partnerOf(row);
    if (target.weightAt(column) < limits.LEAST_WEIGHT) continue;
    const other = target.entryAt(column);
    if (isOneLanguage && link > limits.KINDRED && endAlike(own, other)) return -1;
    if (link < limit || <f64>likeness(own, other, MINIMUM_SIMILARITY) >= link)
      considerLink(row, column, limit, isOneLanguage);
  }
  for (let column = 0; column < target.count && strays > STRAYS; column++) {
    if (target.linkOf(column) < limits.STRAY && target.weightAt(column) >= limits.LEAST_WEIGHT)
      considerStrays(column, strays);
  }
  return count > MOST_CANDIDATES ? -1 : chooseOneToOne();
}

function considerStrays(column: i32, end: i32): void {
  const other = target.entryAt(column);
  const place = (<f64>column + 0.5) / target.count;
  for (let stray = STRAYS; stray < end; stray += 16) {
    const row = load<i32>(stray, 8);
    const apart = (abs(load<f64>(stray) - place) * (source.count + target.count)) / 2;
    if (apart >= limits.REACH && column !== source.partnerOf(row)) continue;
    if (!isPolar(other)) return;
    if (!isPolar(source.entryAt(row))) continue;
    const odds = opposition(source.entryAt(row), other);
    if (odds >= limits.LEAST_OPPOSITION)
      consider(row, column, odds, source.linkOf(row) + target.linkOf(column));
  }
}

function considerLink(row: i32, column: i32, limit: f64, isOneLanguage: bool): void {
  const own = source.entryAt(row);
  const other = target.entryAt(column);
  const link = source.linkOf(row);
  if (link >= limit && !differInPrefix(own, other)) return;
  if (!isPolar(own) || !isPolar(other)) return;
  const odds = opposition(own, other);
  if (odds < limits.LEAST_OPPOSITION) return;
  const bySense = differInPrefix(own, other)
    ? dot(vectorOf(own), vectorOf(other), SHIPPED_DIMENSIONS)
    : link;
  if (bySense >= limit) return;
  const isSure = odds >= limits.CLOSE_OPPOSITION;
  if (bySense < limits.TRANSLATED || (isSure && standAlone(own, other, isOneLanguage)))
    consider(row, column, odds, 2 * min(bySense, limits.TRANSLATED));
}

function standAlone(own: i32, other: i32, isOneLanguage: bool): bool {
  if ((marksOf(own) | marksOf(other)) & AFFIX_SHAPE) return false;
  if (!isOneLanguage && startAlike(own, other, 3)) return false;
  return countTelling(source) === countTelling(target);
}

function countTelling(side: Side): i32 {
  let telling = 0;
  for (let at = 0; at < side.count; at++) telling += i32(side.weightAt(at) >= limits.LEAST_WEIGHT);
  return telling;
}

/** True for any two words that `haveOpposedPrefixes` might accept. */
function endAlike(own: i32, other: i32): bool {
  if (haveOneForm(own, other)) return false;
  const ours = writeLetters(OUR_LETTERS, own) - limits.SHARED_LETTERS;
  const theirs = writeLetters(THEIR_LETTERS, other) - limits.SHARED_LETTERS;
  return ours >= 0 && theirs >= 0 && shareLetters(ours, theirs);
}

function differInPrefix(own: i32, other: i32): bool {
  if (startAlike(own, other, 2)) return false;
  // The last places at which the shared letters can start.
  const ours = writeLetters(OUR_LETTERS, own) - limits.SHARED_LETTERS;
  const theirs = writeLetters(THEIR_LETTERS, other) - limits.SHARED_LETTERS;
  if (ours < 0 || theirs < 0) return false;
  for (let prefix = 2; prefix <= 3; prefix++) {
    if (prefix <= theirs && shareLetters(0, prefix)) return true;
    if (prefix <= ours && shareLetters(prefix, 0)) return true;
  }
  return shareLetters(ours, theirs);
}

function shareLetters(ours: i32, theirs: i32): bool {
  for (let at = 0; at < limits.SHARED_LETTERS; at++) {
    const letter = load<u16>(OUR_LETTERS + (ours + at) * 2);
    if (letter !== load<u16>(THEIR_LETTERS + (theirs + at) * 2)) return false;
  }
  return true;
}

function consider(row: i32, column: i32, odds: f64, links: f64): void {
  const evidence = limits.FOR_OPPOSITION * odds + limits.FOR_LINKS * links + contextOf(row, column);
  if (evidence <= 0 || ++count > MOST_CANDIDATES) return;
  const candidate = oppositeAt(count - 1);
  candidate.row = row;
  candidate.column = column;
  candidate.evidence = evidence;
}

function contextOf(row: i32, column: i32): f64 {
  const around = agreementAround(source, row, column) + agreementAround(target, column, row);
  const areKnown = isKnown(source.entryAt(row)) && isKnown(target.entryAt(column));
  return (
    limits.FOR_LINKED * f64(source.partnerOf(row) === column) +
    limits.FOR_RIVAL * (rivalOf(source, row, column) + rivalOf(target, column, row)) +
    limits.FOR_NEIGHBOURS * (around / 2) +
    limits.FOR_LENGTH * log(source.count + target.count) +
    limits.FOR_WEIGHT * log(min(source.weightAt(row), target.weightAt(column))) +
    limits.FOR_KNOWN * f64(areKnown) +
    limits.PRIOR
  );
}

function rivalOf(own: Side, here: i32, opposite: i32): f64 {
  const other = own.other;
  let best: f64 = 0;
  for (let there = 0; there < other.count; there++) {
    if (other.entryAt(there) !== other.entryAt(opposite))
      best = max(best, own.similarity(here, there));
  }
  return best;
}

function agreementAround(own: Side, word: i32, opposite: i32): f64 {
  let sum: f64 = 0;
  for (let here = -limits.NEIGHBOURS; here <= limits.NEIGHBOURS; here++) {
    if (here === 0 || <u32>(word + here) >= <u32>own.count) continue;
    let best: f64 = 0;
    for (let there = -limits.NEIGHBOURS; there <= limits.NEIGHBOURS; there++) {
      if (there === 0 || <u32>(opposite + there) >= <u32>own.other.count) continue;
      const nearness = 2 / <f64>(abs(here) + abs(there));
      best = max(best, own.similarity(word + here, opposite + there) * nearness);
    }
    sum += best;
  }
  return sum;
}

function chooseOneToOne(): i32 {
  sort(true);
  const candidates = count;
  count = 0;
  for (let next = 0; next < candidates; next++) {
    if (isFree(oppositeAt(next))) move(count++, next);
  }
  sort(false);
  return count;
}

function isFree(next: Opposite): bool {
  for (let at = 0; at < count; at++) {
    if (oppositeAt(at).row === next.row || oppositeAt(at).column === next.column) return false;
  }
  return true;
}

function move(to: i32, from: i32): void {
  v128.store(CANDIDATES + to * 16, v128.load(CANDIDATES + from * 16));
}

/** By row, or first by falling evidence. Ties keep their order. */
function sort(byEvidence: bool): void {
  for (let next = 1; next < count; next++) {
    const row = oppositeAt(next).row;
    const evidence = oppositeAt(next).evidence;
    const held = v128.load(CANDIDATES + next * 16);
    let at = next;
    for (; at > 0; at--) {
      const before = oppositeAt(at - 1);
      const isTied = !byEvidence || before.evidence === evidence;
      if (isTied ? before.row <= row : before.evidence > evidence) break;
      move(at, at - 1);
    }
    v128.store(CANDIDATES + at * 16, held);
  }
}
