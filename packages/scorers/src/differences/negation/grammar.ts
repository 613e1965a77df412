import type { Pause } from "../clauses.js";
import * as bits from "../mark-bits.js";
import { WORD_LISTS, type WordList } from "./word-lists.js";

/** Their packs cut a phrase in more than one way, so idioms are matched across the cuts. */
const CUT_FREELY = ["ja", "ko", "th", "zh"];
const LONGEST_PHRASE = 3;

/** A language's word list, ready to use. Words are given by their forms. */
export class Grammar {
  /** Whether a text's last words may make it a negative command. */
  readonly hasCommands: boolean;
  /** Finds the idioms in lines like that of `idiomsIn`, if those have spaces between their words. */
  readonly spacedIdioms: RegExp | undefined;
  readonly #shapes: { readonly bit: number; readonly pattern: RegExp }[];
  readonly #commands: RegExp;
  readonly #phrases: RegExp;
  readonly #idioms: RegExp;
  readonly #space: string;

  constructor(
    list: WordList,
    private readonly language: string,
  ) {
    const shapes = [
      [bits.LISTED_NEGATOR, list.negators],
      [bits.PARTNER, list.partners],
      [bits.VERB_SHAPE, list.verbs],
      [bits.AFFIX_SHAPE, list.affixes],
      [bits.PREFIX, list.prefixes],
      [bits.HINT, list.hints],
      [bits.POSITIVE, list.positives],
      [bits.OPENER, list.phrases?.replace(/_\S*/g, "")],
    ] as const;
    const space = CUT_FREELY.includes(language) ? "" : " ";
    this.#shapes = shapes.flatMap(([bit, words]) => (words ? { bit, pattern: whole(words) } : []));
    this.#commands = whole(list.commands);
    this.#phrases = whole(list.phrases);
    this.#idioms = new RegExp(`${space}${anyOf(list.idioms, "[^_,]{0,40}")}(?=${space})`, "g");
    this.#space = space;
    this.hasCommands = list.commands !== undefined;
    this.spacedIdioms = space ? new RegExp(this.#idioms, "gm") : undefined;
  }

  /** The bit of each list that a word is on. */
  shapeOf(form: string): number {
    const word = this.#spell(form);
    let shape = 0;
    for (const { bit, pattern } of this.#shapes) if (pattern.test(word)) shape |= bit;
    return shape;
  }

  /** Whether a phrase such as "out of stock" starts at a word. */
  opensPhrase(forms: readonly string[], at: number): boolean {
    return this.#phrases.test(forms.slice(at, at + LONGEST_PHRASE).join(" "));
  }

  endsInCommand(forms: readonly string[]): boolean {
    return this.#commands.test(this.#spell(forms.slice(-2).join(" ")));
  }

  /** The positions of the words that are part of an idiom. */
  idiomsIn(forms: readonly string[], pauses: readonly Pause[]): number[] {
    const [idioms, space] = [this.#idioms, this.#space];
    let line = "";
    const ends: number[] = [];
    for (let at = 0; at < forms.length; at++) {
      line += space + this.#spell(forms[at]);
      if (pauses[at]) line += space + (pauses[at] === "?" ? "¿" : ",");
      ends.push(line.length);
    }
    line += space;
    const positions: number[] = [];
    let at = 0;
    for (let match = idioms.exec(line); match; match = idioms.exec(line)) {
      while (ends[at] <= match.index) at++;
      positions.push(at);
      while (ends[at] < idioms.lastIndex) positions.push(++at);
    }
    return positions;
  }

  /** The Korean pack spells with letters, where the list has syllables. */
  #spell(form: string): string {
    return this.language === "ko" ? form.normalize() : form;
  }
}

const grammars = new Map<string, Grammar>();

/** The grammar of a language tag, if there is a word list for it. */
export function grammarOf(tag?: string | null): Grammar | undefined {
  if (!tag) return undefined;
  let grammar = grammars.get(tag);
  if (!grammar) {
    const [language] = tag.split("-");
    if (!Object.hasOwn(WORD_LISTS, language)) return undefined;
    grammar = new Grammar(WORD_LISTS[language], language);
    grammars.set(tag, grammar);
  }
  return grammar;
}

function whole(entries: string | undefined): RegExp {
  return new RegExp(`^${anyOf(entries, ".*")}$`);
}

function anyOf(entries: string | undefined, letters: string): string {
  const pattern = (entries ?? "(?!)")
    .normalize()
    .replaceAll(" ", "|")
    .replaceAll("~", "(*_){0,3}?")
    .replaceAll("*", letters)
    .replaceAll("_", " ");
  return `(?:${pattern})`;
}
