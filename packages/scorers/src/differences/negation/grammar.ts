import type { Word } from "../../encoder.js";
import type { Pause } from "../clauses.js";
import { WORD_LISTS, type WordList } from "./word-lists.js";

/** A language's word list, ready to use. Each regular expression matches one whole word. */
export interface Grammar extends Readonly<Record<Exclude<keyof WordList, "idioms">, RegExp>> {
  /** The positions of the words that are part of an idiom. */
  idiomsIn(words: readonly Word[], pauses: readonly Pause[]): number[];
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
    grammar = compile(WORD_LISTS[language], CUT_FREELY.includes(language) ? "" : " ");
    grammars.set(tag, grammar);
  }
  return grammar;
}

function compile(list: WordList, space: string): Grammar {
  const word = (entries?: string) => new RegExp(`^${anyOf(entries)}$`);
  const idioms = new RegExp(`${space}${anyOf(list.idioms)}(?=${space})`, "g");

  function idiomsIn(words: readonly Word[], pauses: readonly Pause[]): number[] {
    let line = space;
    const starts: number[] = [];
    const ends: number[] = [];
    words.forEach(({ form }, at) => {
      starts.push(line.length);
      line += form.normalize();
      ends.push(line.length);
      line += pauses[at] ? space + (pauses[at] === "?" ? "¿" : ",") + space : space;
    });
    return [...line.matchAll(idioms)].flatMap(({ index, 0: idiom }) =>
      [...words.keys()].filter((at) => starts[at] < index + idiom.length && ends[at] > index),
    );
  }

  return {
    negators: word(list.negators),
    partners: word(list.partners),
    verbs: word(list.verbs),
    affixes: word(list.affixes),
    hints: word(list.hints),
    positives: word(list.positives),
    idiomsIn,
  };
}

function anyOf(entries = "(?!)"): string {
  const pattern = entries
    .normalize()
    .replaceAll(" ", "|")
    .replaceAll("~", "(*_){0,3}?")
    .replaceAll("*", "[^_,]{0,40}")
    .replaceAll("_", " ");
  return `(?:${pattern})`;
}
