import { TOKENS } from "../src/bulk/formats";

/** A text of `src/bulk/formats.ts`. */
@unmanaged
export class Text {
  count: i32;
  knownCount: i32;
  flags: i32;
  marks: i32;
  percentSigns: i32;

  get tokens(): i32 {
    return changetype<i32>(this) + TOKENS * 4;
  }

  tokenAt(at: i32): i32 {
    return load<i32>(changetype<i32>(this) + at * 4, TOKENS * 4);
  }

  entryAt(at: i32): i32 {
    return load<u16>(changetype<i32>(this) + at * 4, TOKENS * 4);
  }
}
