import type { EncodedText } from "../../encoder.js";
import { LazyText } from "../../lazy-text.js";
import type { Entries } from "../../table/word-table.js";
import { clausesOf, type Pause, pausesOf } from "../clauses.js";
import { AFFIXED, NEGATOR, OPENER, PARTNER, PREFIX } from "../mark-bits.js";
import { TRAITS } from "../marks.js";
import type { Traits } from "../traits.js";
import { CLAUSE_GAP, CONCORD_REACH, LONGEST_TAG } from "./constants.js";
import { type Grammar, grammarOf } from "./grammar.js";
import { negativityOf } from "./negative-words.js";

/** The positions of the words of one negation: two for ne…pas. */
export type Negation = readonly number[];

/** What a text's punctuation shows. */
interface Reading {
  readonly pauses: readonly Pause[];
  readonly clauses: readonly number[];
  negations: readonly Negation[] | undefined;
}

function readingOf(text: EncodedText): Reading {
  if (text instanceof LazyText && text.reading) return text.reading as Reading;
  const pauses = pausesOf(text);
  const reading = { pauses, clauses: clausesOf(pauses), negations: undefined };
  if (text instanceof LazyText) text.reading = reading;
  return reading;
}

/** One text of a pair. What needs its punctuation is worked out only when asked for. */
export class Side {
  /** The positions of the negators, those of idioms included. */
  readonly negators: number[] = [];
  /** The positions of words such as "unsafe". */
  readonly affixed: number[] = [];
  readonly grammar: Grammar | undefined;
  readonly traits: readonly Traits[];
  #reading: Reading | undefined;

  /** Its words must have been marked. */
  constructor(
    readonly text: EncodedText,
    readonly entries: Entries,
  ) {
    this.grammar = grammarOf(text.language);
    this.traits = entries.map((entry) => TRAITS[entry]);
    for (let at = 0; at < entries.length; at++) {
      const { marks } = this.traits[at];
      if (marks & NEGATOR) this.negators.push(at);
      if (marks & AFFIXED) this.affixed.push(at);
    }
    if (this.#endsInCommand()) this.negators.push(entries.length - 1);
  }

  get #forms(): string[] {
    return this.traits.map(({ form }) => form);
  }

  /** The negators that negate, grouped by concord. */
  get negations(): readonly Negation[] {
    if (this.negators.length === 0) return [];
    const reading = this.#read();
    reading.negations ??= this.#group();
    return reading.negations;
  }

  /** Whether a word is part of a negation. */
  negates(at: number): boolean {
    return this.negators.includes(at) && this.negations.some((words) => words.includes(at));
  }

  /** The word that an affixed one negates: itself, or the next if it is a bare prefix. */
  stemOf(at: number): number {
    return this.traits[at].marks & PREFIX && at + 1 < this.entries.length ? at + 1 : at;
  }

  /** Whether a phrase such as "out of stock" starts here. */
  opensNegativePhrase(at: number): boolean {
    return Boolean(this.traits[at].marks & OPENER && this.grammar?.opensPhrase(this.#forms, at));
  }

  negativity(at: number): number {
    return negativityOf(this.traits[at]);
  }

  clauseOf(at: number): number {
    return this.#read().clauses[at];
  }

  /** How far a word is from the nearest of some others. The end of a clause counts as several words. */
  gap(from: readonly number[], to: number): number {
    const { clauses } = this.#read();
    let least = Number.POSITIVE_INFINITY;
    for (const at of from) {
      least = Math.min(least, Math.abs(at - to + CLAUSE_GAP * (clauses[at] - clauses[to])));
    }
    return least;
  }

  #endsInCommand(): boolean {
    const { grammar } = this;
    if (!grammar?.hasCommands || this.traits.at(-1)?.role !== "plain") return false;
    return grammar.endsInCommand(this.#forms);
  }

  #read(): Reading {
    this.#reading ??= readingOf(this.text);
    return this.#reading;
  }

  #group(): Negation[] {
    const idiomatic = this.grammar?.idiomsIn(this.#forms, this.#read().pauses) ?? [];
    const negations: number[][] = [];
    for (const at of this.negators) {
      if (idiomatic.includes(at) || this.#isInTag(at)) continue;
      const open = negations.at(-1);
      if (open?.every((earlier) => this.#agree(earlier, at))) open.push(at);
      else negations.push([at]);
    }
    return negations;
  }

  #isInTag(at: number): boolean {
    const { clauses } = this.#read();
    const first = clauses.indexOf(clauses[at]);
    const last = clauses.lastIndexOf(clauses[at]);
    return first > 0 && last - first < LONGEST_TAG && this.#read().pauses[last] === "?";
  }

  #agree(earlier: number, at: number): boolean {
    const [one, other] = [this.traits[earlier], this.traits[at]];
    if (this.clauseOf(earlier) !== this.clauseOf(at) || one.form === other.form) return false;
    return at - earlier <= CONCORD_REACH || Boolean((one.marks | other.marks) & PARTNER);
  }
}
