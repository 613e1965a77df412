import type { Pause } from "../clauses.js";
import type { BareWord } from "../traits.js";
import { WORD_LISTS, type WordList } from "./word-lists.js";

/** A language's word list, ready to use. Each regular expression matches one whole word. */
export interface Grammar
  extends Readonly<Record<Exclude<keyof WordList, "idioms" | "commands" | "phrases">, RegExp>> {
  readonly commands?: RegExp;
  readonly phrases?: RegExp;
  /** A word as the lists write it. */
  spell(word: BareWord): string;
  /** The positions of the words that are part of an idiom. */
  idiomsIn(words: readonly BareWord[], pauses: readonly Pause[]): number[];
}

/** Their packs cut a phrase in more than one way, so idioms are matched across the cuts. */
const CUT_FREELY = ["ja", "ko", "th", "zh"];

const grammars = new Map<string, Grammar>();

/** The grammar of a language tag, if there is a word list for it. */
export function grammarOf(tag?: string | null): Grammar | undefined {
  if (!tag) return undefined;
  let grammar = grammars.get(tag);
  if (!grammar) {
    const [language] = tag.split("-");
    if (!Object.hasOwn(WORD_LISTS, language)) return undefined;
    grammar = compile(WORD_LISTS[language], language);
    grammars.set(tag, grammar);
  }
  return grammar;
}

function compile(list: WordList, language: string): Grammar {
  const space = CUT_FREELY.includes(language) ? "" : " ";
  // The Korean pack spells with letters, where the list has syllables.
  const spell = ({ form }: BareWord) => (language === "ko" ? form.normalize() : form);
  const word = (entries?: string) => new RegExp(`^${anyOf(entries, ".*")}$`);
  const idioms = new RegExp(`${space}${anyOf(list.idioms, "[^_,]{0,40}")}(?=${space})`, "g");

  function idiomsIn(words: readonly BareWord[], pauses: readonly Pause[]): number[] {
    let line = "";
    const ends: number[] = [];
    for (let at = 0; at < words.length; at++) {
      line += space + spell(words[at]);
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

  return {
    negators: word(list.negators),
    partners: word(list.partners),
    verbs: word(list.verbs),
    affixes: word(list.affixes),
    prefixes: word(list.prefixes),
    commands: list.commands ? word(list.commands) : undefined,
    phrases: list.phrases ? word(list.phrases) : undefined,
    hints: word(list.hints),
    positives: word(list.positives),
    spell,
    idiomsIn,
  };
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
