// The chunks, slots and denials of `src/bulk/formats.ts`.
import { CHUNKS } from "../../../kernels/src/words/layout";
import {
  CHUNK_BYTES,
  CHUNK_HEADER_BYTES,
  DENIAL_BYTES,
  DENIALS_AT,
  MOST_DENIALS,
  SLOT_BYTES,
} from "../../src/bulk/formats";
import { Text } from "../text";

@unmanaged
export class Chunk {
  count: i32;
  isOneLanguage: i32;
  onlyDenials: i32;

  slotAt(at: i32): Slot {
    return changetype<Slot>(changetype<i32>(this) + CHUNK_HEADER_BYTES + at * SLOT_BYTES);
  }
}

export function chunkAt(index: i32): Chunk {
  return changetype<Chunk>(CHUNKS + index * CHUNK_BYTES);
}

@unmanaged
export class Slot {
  source: Text;
  target: Text;
  outcome: i32;
  denialCount: i16;
  wordCount: i16;
  score: f64;
  kept: f64;

  /** One too many is counted, and not written. A word that is not there is -1. */
  addDenial(isOpposite: bool, source: Span, target: Span, certainty: f64): void {
    const at = changetype<i32>(this) + DENIALS_AT + <i32>this.denialCount * DENIAL_BYTES;
    if (++this.denialCount > MOST_DENIALS) return;
    store<u8>(at, isOpposite);
    store<u16>(at, source, 1);
    store<u16>(at, target, 3);
    store<f64>(at, certainty, 8);
  }
}

/** A first and a last word, as two bytes. */
export type Span = i32;
export const NO_SPAN: Span = -1;

export function spanOf(first: i32, last: i32): Span {
  return first | (last << 8);
}
