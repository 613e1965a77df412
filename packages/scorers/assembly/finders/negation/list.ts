import { LISTS } from "../../../../kernels/src/words/layout";
import { AFFIXED, NEGATOR } from "../../../src/differences/mark-bits";
import { Text } from "../../text";
import { marksOf } from "../side";
import { forward } from "./view";
import { firstOf, restOf } from "./words";

export function listNegativity(text: Text): i32 {
  if (!(text.marks & (NEGATOR | AFFIXED))) return 0;
  const reading = forward.reading;
  if (!reading.read(text)) return -1;
  let count = 0;
  for (let index = 0; index < reading.negationCount; index++) {
    for (let rest = reading.negationAt(index); rest; rest = restOf(rest))
      v128.store64_lane(LISTS + count++ * 8, i32x4(firstOf(rest), index, 0, 0), 0);
  }
  for (let at = 0; at < text.count; at++) {
    if (marksOf(text.entryAt(at)) & AFFIXED)
      v128.store64_lane(LISTS + count++ * 8, i32x4(at, -1, 0, 0), 0);
  }
  return count;
}
