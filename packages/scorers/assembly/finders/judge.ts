// `weigh` of `src/meaning.ts`, up to the point where texts' own strings are needed.
import { AGREE, NEEDS_TWIN, UNDECIDED } from "../../src/bulk/formats";
import {
  LATER_BY,
  LATER_FROM_WORDS,
  LATER_TO_WORDS,
  LEAST_KEPT,
  MINIMUM_SIMILARITY,
  RELATED_FROM,
  SHIPPED_DIMENSIONS,
} from "../../src/constants";
import { linkBags, selectTexts } from "../linking/bags";
import { Text } from "../text";
import { Chunk, chunkAt, Slot } from "./chunk";
import { findDenials } from "./denials";
import { glance } from "./glance";
import { openSides } from "./side";
import { ramp, substitutionLoss } from "./substitution";

export function judgeChunk(index: i32): void {
  const chunk = chunkAt(index);
  for (let at = 0; at < chunk.count; at++) {
    const slot = chunk.slotAt(at);
    slot.denialCount = 0;
    slot.outcome = judge(slot, chunk);
  }
}

function isForKernels(text: Text): bool {
  return changetype<i32>(text) !== 0 && !(text.flags & NEEDS_TWIN);
}

function judge(slot: Slot, chunk: Chunk): i32 {
  if (!isForKernels(slot.source) || !isForKernels(slot.target)) return UNDECIDED;
  selectTexts(slot.source, slot.target);
  const rows = slot.source.count;
  const columns = slot.target.count;
  if (!linkBags(rows, columns, SHIPPED_DIMENSIONS, MINIMUM_SIMILARITY)) return UNDECIDED;
  const linked = openSides(slot.source, slot.target);
  // There may be no evidence at all.
  if (linked === 0) return UNDECIDED;
  if (Number.isNaN(slot.score)) slot.score = linked;
  const isOneLanguage = chunk.isOneLanguage !== 0;
  if (chunk.onlyDenials) return findDenials(slot, isOneLanguage) ? AGREE : UNDECIDED;

  const score = slot.score;
  slot.wordCount = <i16>(rows + columns);
  const words = <f64>(rows + columns) / 2;
  slot.kept = score > 0 ? max(LEAST_KEPT, 1 - substitutionLoss(score, words) / score) : 1;
  const leastRelated = RELATED_FROM + LATER_BY * ramp(words, LATER_FROM_WORDS, LATER_TO_WORDS);
  if (score * slot.kept <= leastRelated) return AGREE;
  return findDenials(slot, isOneLanguage) ? glance() : UNDECIDED;
}
