import { SIDES, SOLVER } from "../../../kernels/assembly/words/room";
import { MARKS, WEIGHTS } from "../../../kernels/src/words/layout";
import { offsetOfColumn, rowOfProducts } from "../linking/bags";
import { Text } from "../text";

// After its fields, a side has these lists of 128 int32s or float32s.
const OFFSETS = 64;
const PARTNERS = OFFSETS + 512;
const LINKS = PARTNERS + 512;
const SIDE_BYTES = LINKS + 512;

/** One text of a linked pair. `here` is a position in it, and `there` one in the other. */
@unmanaged
export class Side {
  text: Text;
  other: Side;
  count: i32;
  totalWeight: f64;

  entryAt(here: i32): i32 {
    return this.text.entryAt(here);
  }

  weightAt(here: i32): f64 {
    return load<f64>(WEIGHTS + this.entryAt(here) * 8);
  }

  marksAt(here: i32): i32 {
    return marksOf(this.entryAt(here));
  }

  similarity(here: i32, there: i32): f64 {
    return load<f32>(this.offsetAt(here) + this.other.offsetAt(there));
  }

  /** The word's partner, or -1. */
  partnerOf(here: i32): i32 {
    return load<i32>(changetype<i32>(this) + here * 4, PARTNERS);
  }

  /** Its similarity with its partner, or 0. */
  linkOf(here: i32): f64 {
    return load<f32>(changetype<i32>(this) + here * 4, LINKS);
  }

  /** One side's are the addresses of rows of similarities, and the other's are places in those. */
  private offsetAt(here: i32): i32 {
    return load<i32>(changetype<i32>(this) + here * 4, OFFSETS);
  }

  open(text: Text, other: Side): void {
    this.text = text;
    this.other = other;
    this.count = text.count;
    let total: f64 = 0;
    for (let here = 0; here < text.count; here++) {
      const cell = changetype<i32>(this) + here * 4;
      store<i32>(cell, this === source ? rowOfProducts(here) : offsetOfColumn(here), OFFSETS);
      store<i32>(cell, -1, PARTNERS);
      store<f32>(cell, 0, LINKS);
      total += this.weightAt(here);
    }
    this.totalWeight = total;
  }

  link(here: i32, there: i32): void {
    store<i32>(changetype<i32>(this) + here * 4, there, PARTNERS);
    store<f32>(changetype<i32>(this) + here * 4, <f32>this.similarity(here, there), LINKS);
  }
}

export const source = changetype<Side>(SIDES);
export const target = changetype<Side>(SIDES + SIDE_BYTES);
/** The rest of `SIDES` is the finders' own. */
export const FINDERS = SIDES + 2 * SIDE_BYTES;

export function marksOf(entry: i32): i32 {
  return load<i32>(MARKS + entry * 4);
}

/** Fills `source` and `target` from the bags that were just linked, and returns the pair's score. */
export function openSides(ours: Text, theirs: Text): f64 {
  source.open(ours, target);
  target.open(theirs, source);
  let sum: f64 = 0;
  for (let row = 0; row < source.count; row++) {
    const column = load<i32>(SOLVER + row * 4);
    if (column < 0) continue;
    source.link(row, column);
    target.link(column, row);
    const shares =
      source.weightAt(row) / source.totalWeight + target.weightAt(column) / target.totalWeight;
    sum += (shares / 2) * source.linkOf(row);
  }
  return max<f64>(-1, min<f64>(1, sum));
}
