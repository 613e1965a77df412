import { LANGUAGES, SHARED, type WordLists } from "./word-lists.js";

export type Lexicon = Record<keyof WordLists, ReadonlySet<string>>;

const lexicons = new Map<string, Lexicon>();

/** A language that is left out, or has no lists, gets those of all the languages together. */
export function lexiconOf(language: string): Lexicon {
  const key = Object.hasOwn(LANGUAGES, language) ? language : "";
  const lexicon = lexicons.get(key) ?? (key ? gather([SHARED, LANGUAGES[key]]) : gatherAll());
  lexicons.set(key, lexicon);
  return lexicon;
}

function gather(sources: readonly WordLists[]): Lexicon {
  const words = (kind: keyof WordLists) =>
    new Set(sources.flatMap((lists) => lists[kind]?.split(" ") ?? []));
  return {
    leading: words("leading"),
    numbering: words("numbering"),
    ambiguous: words("ambiguous"),
    openers: words("openers"),
    beforeOrdinal: words("beforeOrdinal"),
    afterOrdinal: words("afterOrdinal"),
  };
}

/** One language's title is another's word or unit ("sen", "mm"), so it cannot be trusted alone. */
function gatherAll(): Lexicon {
  const all = gather([SHARED, ...Object.values(LANGUAGES)]);
  return {
    ...all,
    leading: gather([SHARED]).leading,
    numbering: new Set([...all.numbering, ...all.leading]),
    ambiguous: new Set([...all.ambiguous, ...all.leading]),
  };
}
