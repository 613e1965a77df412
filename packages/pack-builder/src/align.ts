import { identicalWordPairs, learnSharedSpace, project, type WordPair } from "@clsts/mapping";
import { VectorTable } from "@clsts/vectors";
import type { Language } from "./sources.js";
import { singleWordPairs } from "./word-pairs.js";

const ROUNDS = 2;
/** Words spelled alike are less often translations than a dictionary's entries are. */
const IDENTICAL_WEIGHT = 0.3;

/** Maps the languages, of which the first is the pivot, into one space. */
export function align(languages: readonly Language[], dimensions: number): Language[] {
  const [pivot, ...others] = languages;
  const seeded = others.map((language) => ({
    vectors: language.table.vectors,
    pairs: seeds(language, pivot),
  }));
  const space = learnSharedSpace(pivot.table.vectors, seeded, { dimensions, rounds: ROUNDS });
  return [space.pivot, ...space.languages].map((map, index) => {
    const { words, vectors } = languages[index].table;
    return { ...languages[index], table: new VectorTable(words, project(vectors, map)) };
  });
}

/** Of a pair that is given twice the later weight holds, so the dictionaries come last. */
function seeds({ table, dictionaries }: Language, pivot: Language): WordPair[] {
  const identical = identicalWordPairs(table.words, pivot.table.words);
  const listed = dictionaries
    .filter(({ into }) => into === pivot.tag)
    .flatMap(({ translations }) => singleWordPairs(translations, table, pivot.table));
  return [...identical.map((pair) => ({ ...pair, weight: IDENTICAL_WEIGHT })), ...listed];
}
