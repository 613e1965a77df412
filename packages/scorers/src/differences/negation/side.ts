import type { EncodedText, Word } from "../../encoder.js";
import { clausesOf, type Pause, pausesOf } from "../clauses.js";
import type { Traits } from "../traits.js";
import { type Grammar, grammarOf } from "./grammar.js";
import { isNegator } from "./negative-words.js";

/** One text of a pair, with its negations. */
export interface Side {
  readonly words: readonly Word[];
  readonly grammar?: Grammar;
  /** Each word's position, with the end of a clause counted as several words. */
  readonly places: readonly number[];
  /** The positions of the negators, those of idioms included. */
  readonly negators: readonly number[];
  /** The positions of each negation's words: two for ne…pas. */
  readonly negations: readonly (readonly number[])[];
}

const CLAUSE_GAP = 3;
/** Different negators of one clause that are at most this far apart negate once. */
const CONCORD_REACH = 5;
/** In words, as in "isn't it?". */
const LONGEST_TAG = 3;

/** The positions of a text's negators. */
export function negatorsOf({ language }: EncodedText, traits: readonly Traits[]): number[] {
  const negators: number[] = [];
  for (let at = 0; at < traits.length; at++) {
    const known = traits[at];
    known.negates ??= isNegator(known.word, grammarOf(language));
    if (known.negates) negators.push(at);
  }
  return negators;
}

/** Groups a text's negators into negations, without those of idioms and question tags. */
export function readSide(text: EncodedText, negators: readonly number[]): Side {
  const { words } = text;
  const grammar = grammarOf(text.language);
  const pauses = pausesOf(text);
  const clauses = clausesOf(pauses);
  const idiomatic = grammar && negators.length > 0 ? inIdioms(words, pauses, grammar) : [];

  function isInTag(at: number): boolean {
    const first = clauses.indexOf(clauses[at]);
    const last = clauses.lastIndexOf(clauses[at]);
    return first > 0 && last - first < LONGEST_TAG && pauses[last] === "?";
  }

  function agrees(earlier: number, at: number): boolean {
    if (clauses[earlier] !== clauses[at] || at - earlier > CONCORD_REACH) return false;
    return words[earlier].form !== words[at].form;
  }

  const negations: number[][] = [];
  for (const at of negators) {
    if (idiomatic[at] || isInTag(at)) continue;
    const open = negations.at(-1);
    if (open?.every((earlier) => agrees(earlier, at))) open.push(at);
    else negations.push([at]);
  }
  const places = clauses.map((clause, at) => at + CLAUSE_GAP * clause);
  return { words, grammar, places, negators, negations };
}

/** Whether each word is part of an idiom. */
function inIdioms(words: readonly Word[], pauses: readonly Pause[], grammar: Grammar): boolean[] {
  const { space, idioms } = grammar;
  let line = space;
  const spans = words.map(({ form }, at) => {
    const start = line.length;
    line += form.normalize();
    const end = line.length;
    line += pauses[at] ? space + (pauses[at] === "?" ? "¿" : ",") + space : space;
    return { start, end };
  });
  const matches = [...line.matchAll(idioms)];
  return spans.map(({ start, end }) =>
    matches.some(({ index, 0: idiom }) => start < index + idiom.length && end > index),
  );
}
