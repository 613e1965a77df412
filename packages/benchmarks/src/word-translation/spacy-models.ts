import { selectRows } from "@clsts/mapping/internal";
import { fetchCondaPackage, readWordfreq } from "@clsts/pack-builder";
import { fold, tokenize } from "@clsts/text";
import { VectorTable } from "@clsts/vectors";
import { readVectors } from "@clsts/vectors/node";

const WORDS = 100_000;

export interface SpacyModel {
  /** Its name on conda-forge, after `spacy-model-`. */
  readonly name: string;
  readonly version?: string;
  /** Its vectors are of n-grams, and so cover every word. */
  readonly floret?: boolean;
  /** The language has forms like "l'eau", whose apostrophe wordfreq drops. */
  readonly elides?: boolean;
}

/** Monolingual vectors, by language. */
export const SPACY_MODELS: Readonly<Record<string, SpacyModel>> = {
  en: { name: "en_core_web_lg" },
  de: { name: "de_core_news_lg" },
  es: { name: "es_core_news_md" },
  fi: { name: "fi_core_news_lg", floret: true },
  fr: { name: "fr_core_news_md", elides: true },
  hr: { name: "hr_core_news_lg", floret: true },
  it: { name: "it_core_news_md", elides: true },
  nl: { name: "nl_core_news_md" },
  pl: { name: "pl_core_news_md" },
  pt: { name: "pt_core_news_md" },
  ro: { name: "ro_core_news_md" },
  ru: { name: "ru_core_news_lg", version: "3.4.0" },
};

/** The folder of a model. */
export function fetchModel(
  { name, version = "3.8.0" }: SpacyModel,
  cache: string,
): Promise<string> {
  return fetchCondaPackage(cache, `spacy-model-${name}`, version);
}

/** The most frequent folded words that the model in a folder knows, with its raw vectors. */
export async function prepareTable(
  language: string,
  folder: string,
  cache: string,
): Promise<VectorTable> {
  const { floret, elides = false } = SPACY_MODELS[language];
  const ranked = rankWords(await readWordfreq(language, cache), elides);
  if (floret) return readVectors(folder, { words: ranked.slice(0, WORDS) });

  // Of a word's spellings ("haus", "Haus", "HAUS"), the model's first is the most frequent.
  const unread = new Set(ranked);
  const known = await readVectors(folder, { filter: (word) => unread.delete(fold(word)) });
  const rowOf = new Map(known.words.map((word, row) => [fold(word), row]));
  // An elided word that the model lacks takes the vector of its bare form.
  const find = (word: string) =>
    rowOf.get(word) ?? (elides ? rowOf.get(word.replace(/'$/, "")) : undefined);
  const words = ranked.filter((word) => find(word) !== undefined).slice(0, WORDS);
  const rows = words.flatMap((word) => find(word) ?? []);
  return new VectorTable(words, selectRows(known.vectors, rows));
}

/** Words are cut as clsts cuts text, so "don't" counts toward both "do" and "n't". */
function rankWords(list: readonly (readonly [string, number])[], elides: boolean): string[] {
  const frequencies = new Map<string, number>();
  for (const [word, frequency] of list) {
    const elided = elides ? tokenize(`${word}'a`).filter(({ text }) => text === `${word}'`) : [];
    for (const { text } of [...tokenize(word), ...elided]) {
      if (/^\d|\d[\d.,]/.test(text)) continue;
      frequencies.set(fold(text), (frequencies.get(fold(text)) ?? 0) + frequency);
    }
  }
  return [...frequencies].sort((a, b) => b[1] - a[1]).map(([form]) => form);
}
