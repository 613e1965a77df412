// Whether two spellings may be one name, as "Oscar" and "आस्कर" are.
import { foldLoosely } from "@clsts/text";
import { romanize } from "@clsts/text/internal";
import type { Word } from "../encoder.js";

/** Consonants that transliterations confuse, as in Soundex. The other letters are dropped. */
const SOUNDS = ["bfpv", "cgjkqsxz", "dt", "lr", "mn"];
/** The share of their sounds that two spellings of a name have in common, in order. */
const ALIKE = 0.7;
const SHORTEST_STEM = 4;
const LONGEST_NAME = 32;

/** A digit for each of a word's consonants. It is empty in a script that is not romanized. */
export function soundOf({ form }: Word): string {
  const letters = [...foldLoosely(romanize(form.slice(0, LONGEST_NAME)))];
  const sounds = letters.map((letter) => SOUNDS.findIndex((group) => group.includes(letter)));
  return sounds.filter((sound, at) => sound >= 0 && sound !== sounds[at - 1]).join("");
}

/** The longer of the two may have an ending. */
export function soundAlike(first: string, second: string): boolean {
  const stem = Math.max(SHORTEST_STEM, Math.min(first.length, second.length));
  const [own, other] = [first.slice(0, stem), second.slice(0, stem)];
  return 2 * commonLength(own, other) > ALIKE * (own.length + other.length);
}

/** The length of the longest common subsequence. */
function commonLength(first: string, second: string): number {
  let lengths = new Array<number>(second.length + 1).fill(0);
  for (const sound of first) {
    const next = [0];
    for (let at = 0; at < second.length; at++) {
      next.push(sound === second[at] ? lengths[at] + 1 : Math.max(next[at], lengths[at + 1]));
    }
    lengths = next;
  }
  return lengths[second.length];
}
