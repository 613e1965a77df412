import {
  DONE,
  ENTRY_COUNT,
  FORM,
  HAS_SPELLING,
  HAS_VECTOR,
  IS_KNOWN,
  LACKS_VECTOR,
  MARKS,
  ORIGINS,
  VECTORS,
  WEIGHTS,
} from "../../../kernels/src/words/layout";
import { findWord, Pack } from "./pack";
import { addRecord, findRecord, HEADER, hashOf } from "./records";
import { spell, startsWithDigit } from "./trigrams";
import { decodeRow, guessVector } from "./vectors";

/** The code of the weight of a word that the pack lacks. */
const UNKNOWN = 256;

function describe(entry: i32, pack: Pack, start: i32, end: i32): void {
  const row = findWord(pack, start, end);
  const vector = VECTORS + entry * pack.dimensions * 4;
  const code = row >= 0 ? <i32>load<u8>(pack.weightCodes + row) : UNKNOWN;
  if (row < 0) memory.fill(vector, 0, pack.dimensions * 4);
  const hasVector =
    row >= 0
      ? decodeRow(vector, pack, row)
      : !startsWithDigit(start) && guessVector(vector, pack, start, end);
  v128.store(ORIGINS + entry * 16, i32x4(start, end, changetype<i32>(pack), row));
  store<f64>(WEIGHTS + entry * 8, load<f64>(pack.weights + code * 8));
  store<i32>(MARKS + entry * 4, 0);
  const spelling = spell(entry) ? HAS_SPELLING : 0;
  const kind = !hasVector ? LACKS_VECTOR : row >= 0 ? IS_KNOWN : 0;
  store<u8>(DONE + entry, HAS_VECTOR | spelling | kind);
}

/** Readers are numbered from 1, so a pack's forms have keys that no run has. */
export function entryOfForm(pack: Pack, length: i32): i32 {
  const key = -changetype<i32>(pack);
  const record = findRecord(key, FORM, FORM + length, hashOf(key, FORM, FORM + length));
  if (record !== 0) return load<u16>(record + HEADER + length);
  const entry = load<i32>(ENTRY_COUNT);
  const end = addRecord(key, FORM, FORM + length, 1, 0);
  store<u16>(end, entry);
  store<i32>(ENTRY_COUNT, entry + 1);
  describe(entry, pack, end - length, end);
  return entry;
}
