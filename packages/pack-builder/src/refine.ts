import { createMatrix, type Matrix } from "@clsts/kernels";
import {
  identicalWordPairs,
  mutualNeighbors,
  pullTowardTranslations,
  type WordPair,
} from "@clsts/mapping";
import { VectorTable } from "@clsts/vectors";
import { inflectionPairs } from "./inflections.js";
import type { Language } from "./sources.js";
import { phraseWordPairs, plausiblePairs, singleWordPairs } from "./word-pairs.js";

/** Words this frequent are in unrelated texts too, so making them agree only blurs scores. */
const FIRST_PULLED_RANK = 100;
/** Frequent words that look alike are mostly false friends. */
const FIRST_SPELLED_RANK = 240;
const NEIGHBOR_CANDIDATES = 15_000;

const TO_TRANSLATIONS = { strength: 1.5, temperature: 2 };
const TO_HEADWORDS = { strength: 1, temperature: 0.5 };

/** Word pairs, and the vectors that their `target` rows are in. */
interface Links {
  readonly target: Matrix;
  readonly pairs: readonly WordPair[];
}

/**
 * Corrects, word by word, what the linear maps got wrong. Each language in turn moves toward its
 * translations, and then the pivot, which is the first, moves toward them all.
 */
export function refine(languages: readonly Language[]): Language[] {
  const [pivot, ...others] = languages;
  const refined = new Map<Language, Matrix>();
  const backward: Links[] = [];
  for (const language of others) {
    const links = languages.map((other) => ({
      target: refined.get(other) ?? other.table.vectors,
      pairs: [
        ...listedPairs(language, other),
        ...(other === pivot ? unlistedPairs(language.table, pivot.table) : []),
      ].filter(({ source }) => source >= FIRST_PULLED_RANK),
    }));
    const vectors = pullWithInflections(language.table, concatenate(links));
    refined.set(language, vectors);
    const pairs = links[0].pairs.map(({ source, target }) => ({ source: target, target: source }));
    backward.push({ target: vectors, pairs });
  }
  refined.set(pivot, pullWithInflections(pivot.table, concatenate(backward)));
  return languages.map((language) => {
    const { words, vectors } = language.table;
    return { ...language, table: new VectorTable(words, refined.get(language) ?? vectors) };
  });
}

function listedPairs({ table, dictionaries }: Language, other: Language): WordPair[] {
  return dictionaries
    .filter(({ into }) => into === other.tag)
    .flatMap(({ translations }) => [
      ...singleWordPairs(translations, table, other.table),
      ...phraseWordPairs(translations, table, other.table),
    ]);
}

function unlistedPairs(table: VectorTable, pivot: VectorTable): WordPair[] {
  const identical = identicalWordPairs(table.words, pivot.words).filter(
    ({ source }) => source >= FIRST_SPELLED_RANK,
  );
  return [
    ...plausiblePairs(identical, table, pivot),
    ...mutualNeighbors(mostFrequent(table), mostFrequent(pivot)),
  ];
}

function mostFrequent({ vectors: { rows, columns, data } }: VectorTable): Matrix {
  const count = Math.min(rows, NEIGHBOR_CANDIDATES);
  return { rows: count, columns, data: data.subarray(0, count * columns) };
}

/** Dictionaries list few inflected forms, so those follow the forms that are listed. */
function pullWithInflections(table: VectorTable, links: Links): Matrix {
  const pulled = pullTowardTranslations({ source: table.vectors, ...links }, TO_TRANSLATIONS);
  const headwords = new Set(links.pairs.map(({ source }) => source));
  const pairs = plausiblePairs(inflectionPairs(table.words, headwords), table, table);
  return pullTowardTranslations({ source: pulled, target: pulled, pairs }, TO_HEADWORDS);
}

/** Stacks the targets, so that a word's translations in all languages share one pull. */
function concatenate(parts: readonly Links[]): Links {
  const rows = parts.reduce((sum, part) => sum + part.target.rows, 0);
  const target = createMatrix(rows, parts[0].target.columns);
  const pairs: WordPair[] = [];
  let offset = 0;
  for (const part of parts) {
    target.data.set(part.target.data, offset * target.columns);
    for (const pair of part.pairs) pairs.push({ ...pair, target: offset + pair.target });
    offset += part.target.rows;
  }
  return { target, pairs };
}
