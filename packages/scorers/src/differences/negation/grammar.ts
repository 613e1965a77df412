import { WORD_LISTS, type WordList } from "./word-lists.js";

/** A language's word list as regular expressions. All but `idioms` match one whole word. */
export interface Grammar extends Readonly<Record<keyof WordList, RegExp>> {
  /** What to join words with before idioms are looked for. */
  readonly space: string;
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
  return {
    negators: word(list.negators),
    verbs: word(list.verbs),
    affixes: word(list.affixes),
    hints: word(list.hints),
    idioms: new RegExp(`(?<=${space})${anyOf(list.idioms)}(?=${space})`, "g"),
    space,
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
