// `Side` of `src/differences/negation/side.ts`.
import { ENDS_CLAUSE, ENDS_COMMAND, ENDS_QUESTION, IN_IDIOM } from "../../../src/bulk/formats";
import { NEGATOR, PARTNER } from "../../../src/differences/mark-bits";
import {
  CLAUSE_GAP,
  CONCORD_REACH,
  LONGEST_TAG,
} from "../../../src/differences/negation/constants";
import { Text } from "../../text";
import { haveOneForm } from "../forms";
import { marksOf } from "../side";
import { countOf, firstOf, MOST_WORDS, restOf, Words, withWord } from "./words";

// After its fields come its negations, and then each word's clause as a byte.
const NEGATIONS = 32;
const CLAUSES = NEGATIONS + MOST_WORDS * 8;
export const READING_BYTES = CLAUSES + 128;

/** A text's clauses and negations. */
@unmanaged
export class Reading {
  text: Text;
  negationCount: i32;
  /** Those of idioms too. */
  negators: Words;
  /** Those that negate. */
  negating: Words;

  /** False if the text has too many negators. */
  read(text: Text): bool {
    this.text = text;
    this.negationCount = 0;
    this.negators = 0;
    this.negating = 0;
    for (let at = 0, clause = 0; at < text.count; at++) {
      const token = text.tokenAt(at);
      store<u8>(changetype<i32>(this) + at, clause, CLAUSES);
      clause += i32((token & (ENDS_CLAUSE | ENDS_QUESTION)) !== 0);
      if (!(marksOf(text.entryAt(at)) & NEGATOR || token & ENDS_COMMAND)) continue;
      if (countOf(this.negators) === MOST_WORDS) return false;
      this.negators = withWord(this.negators, at);
    }
    for (let rest = this.negators; rest; rest = restOf(rest)) this.group(firstOf(rest));
    return true;
  }

  negationAt(index: i32): Words {
    return load<Words>(changetype<i32>(this) + index * 8, NEGATIONS);
  }

  clauseOf(at: i32): i32 {
    return load<u8>(changetype<i32>(this) + at, CLAUSES);
  }

  gap(from: Words, to: i32): i32 {
    let least = i32.MAX_VALUE;
    for (let rest = from; rest; rest = restOf(rest)) {
      const at = firstOf(rest);
      least = min(least, abs(at - to + CLAUSE_GAP * (this.clauseOf(at) - this.clauseOf(to))));
    }
    return least;
  }

  private group(at: i32): void {
    if (this.text.tokenAt(at) & IN_IDIOM || this.isInTag(at)) return;
    let open = this.negationCount > 0 ? this.negationAt(this.negationCount - 1) : 0;
    for (let rest = open; rest; rest = restOf(rest)) if (!this.agree(firstOf(rest), at)) open = 0;
    if (!open) this.negationCount++;
    store<Words>(changetype<i32>(this) + this.negationCount * 8, withWord(open, at), NEGATIONS - 8);
    this.negating = withWord(this.negating, at);
  }

  private isInTag(at: i32): bool {
    let first = at;
    let last = at;
    while (first > 0 && this.clauseOf(first - 1) === this.clauseOf(at)) first--;
    while (last + 1 < this.text.count && this.clauseOf(last + 1) === this.clauseOf(at)) last++;
    const isAsked = (this.text.tokenAt(last) & ENDS_QUESTION) !== 0;
    return first > 0 && last - first < LONGEST_TAG && isAsked;
  }

  private agree(earlier: i32, at: i32): bool {
    const one = this.text.entryAt(earlier);
    const other = this.text.entryAt(at);
    if (this.clauseOf(earlier) !== this.clauseOf(at) || haveOneForm(one, other)) return false;
    return at - earlier <= CONCORD_REACH || ((marksOf(one) | marksOf(other)) & PARTNER) !== 0;
  }
}
