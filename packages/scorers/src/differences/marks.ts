// A bit for each kind of word that a finder looks for. Most texts have none, and most words.
import { ENTRIES, HAS_MARKS } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { type LinkedPair, UNMARKED } from "../pairing/linked-pair.js";
import { type Entries, wordTable } from "../table/word-table.js";
import { grammarOf } from "./negation/grammar.js";
import { roleOf } from "./negation/negative-words.js";
import { particlesOf } from "./opposites/particles.js";
import { lexiconOf } from "./quantities/lexicon.js";
import { numeralOf } from "./quantities/numeral.js";
import { Traits } from "./traits.js";

export const NEGATOR = 1;
export const AFFIXED = 2;
/** It can open a number, which a doubtful word such as "a" cannot. */
export const NUMERAL = 4;
export const PHRASAL_VERB = 8;

/** For each entry of the word table that has been marked. */
export const MARKS = /* @__PURE__ */ new Uint8Array(ENTRIES);
export const TRAITS: Traits[] = /* @__PURE__ */ new Array(ENTRIES);

/**
 * The marks of all the words of the pair. Each text's own are then in the pair, and each word's in
 * `MARKS`.
 */
export function marksOf(pair: LinkedPair): number {
  if (pair.sourceMarks === UNMARKED) {
    pair.sourceMarks = markAll(pair.source, pair.sourceEntries);
    pair.targetMarks = markAll(pair.target, pair.targetEntries);
  }
  return pair.sourceMarks | pair.targetMarks;
}

/** The marks of one text. */
export function markAll({ language }: EncodedText, entries: Entries): number {
  const { done } = wordTable();
  let all = 0;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (!(done[entry] & HAS_MARKS)) {
      mark(entry, language);
      done[entry] |= HAS_MARKS;
    }
    all |= MARKS[entry];
  }
  return all;
}

function mark(entry: number, language: EncodedText["language"]): void {
  const traits = new Traits(entry);
  traits.role = roleOf(traits, grammarOf(language));
  traits.numeral = numeralOf(traits.form, lexiconOf(language));
  traits.particles = particlesOf(traits, language);
  TRAITS[entry] = traits;
  const { role, numeral, particles } = traits;
  MARKS[entry] =
    (role === "negator" ? NEGATOR : 0) |
    (role === "affixed" ? AFFIXED : 0) |
    (numeral && numeral.kind !== "doubtful" ? NUMERAL : 0) |
    (particles ? PHRASAL_VERB : 0);
}
