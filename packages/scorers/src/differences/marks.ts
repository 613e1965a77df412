// A bit for each kind of word that a finder looks for. Most texts have none, and most words.
import type { EncodedText } from "../encoder.js";
import type { LinkedPair } from "./linked-pair.js";
import { grammarOf } from "./negation/grammar.js";
import { roleOf } from "./negation/negative-words.js";
import { particlesOf } from "./opposites/particles.js";
import { lexiconOf } from "./quantities/lexicon.js";
import { numeralOf } from "./quantities/numeral.js";
import { type Entries, MARKS, UNSET, wordTable } from "./word-table.js";

export const NEGATOR = 1;
export const AFFIXED = 2;
/** It can open a number, which a doubtful word such as "a" cannot. */
export const NUMERAL = 4;
export const PHRASAL_VERB = 8;

/**
 * The marks of all the words of the pair. Each text's own are then in the pair, and each word's in
 * the word table.
 */
export function marksOf(pair: LinkedPair): number {
  if (pair.sourceMarks === UNSET) {
    pair.sourceMarks = markAll(pair.source, pair.sourceEntries);
    pair.targetMarks = markAll(pair.target, pair.targetEntries);
  }
  return pair.sourceMarks | pair.targetMarks;
}

/** The marks of one text. */
export function markAll({ language }: EncodedText, entries: Entries): number {
  let all = 0;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (wordTable.get(entry, MARKS) === UNSET) mark(entry, language);
    all |= wordTable.get(entry, MARKS);
  }
  return all;
}

function mark(entry: number, language: EncodedText["language"]): void {
  const traits = wordTable.traits[entry];
  if (traits.role === undefined) {
    traits.role = roleOf(traits.word, grammarOf(language));
    traits.numeral = numeralOf(traits.word.form, lexiconOf(language));
    traits.particles = particlesOf(traits.word, language);
  }
  const { role, numeral, particles } = traits;
  const marks =
    (role === "negator" ? NEGATOR : 0) |
    (role === "affixed" ? AFFIXED : 0) |
    (numeral && numeral.kind !== "doubtful" ? NUMERAL : 0) |
    (particles ? PHRASAL_VERB : 0);
  wordTable.set(entry, MARKS, marks);
}
