// The cross-language vector space model, a baseline of Glavaš et al. It uses no word vectors.
import type { EncodedText, Scorer } from "@clsts/scorers";
import type { TranslationTable } from "./ibm-model-1.js";

export interface ClVsmOptions {
  /** From the source's language to the target's. */
  readonly forward: TranslationTable;
  readonly backward: TranslationTable;
}

type SparseVector = Map<string, number>;
type Idf = (form: string) => number;

/**
 * The cosine of two texts' TF-IDF vectors, each joined with its translation: of (s, forward·s) and
 * (backward·t, t). A word that a table lacks translates as itself, so names and numbers match.
 * `prepare` takes each language's IDF from the texts. Until then all words weigh the same.
 */
export function createClVsm(tables: ClVsmOptions): Scorer {
  const uniform: Idf = () => 1;
  return withIdf(tables, uniform, uniform);
}

function withIdf(tables: ClVsmOptions, sourceIdf: Idf, targetIdf: Idf): Scorer {
  const describeSource = describer(sourceIdf, tables.forward);
  const describeTarget = describer(targetIdf, tables.backward);
  return {
    name: "cl-vsm",
    prepare: (sources, targets) => withIdf(tables, idfOf(sources), idfOf(targets)),
    score(sourceText, targetText) {
      const [source, target] = [describeSource(sourceText), describeTarget(targetText)];
      const lengths = Math.sqrt(source.squaredLength * target.squaredLength);
      if (lengths === 0) return null;
      const product = dot(source.own, target.translated) + dot(target.own, source.translated);
      return Math.min(1, product / lengths);
    },
  };
}

interface Description {
  readonly own: SparseVector;
  readonly translated: SparseVector;
  readonly squaredLength: number;
}

/** A text is translated once, however many others it is compared with. */
function describer(idf: Idf, table: TranslationTable): (text: EncodedText) => Description {
  const described = new WeakMap<EncodedText, Description>();
  return (text) => {
    const known = described.get(text);
    if (known) return known;
    const own = tfIdf(text, idf);
    const translated = translate(own, table);
    const squaredLength = dot(own, own) + dot(translated, translated);
    const description = { own, translated, squaredLength };
    described.set(text, description);
    return description;
  };
}

/** Smoothed, so that a word in every text, or in none, has a finite weight above 0. */
function idfOf(texts: readonly EncodedText[]): Idf {
  const frequencies: SparseVector = new Map();
  for (const { words } of texts) {
    for (const form of new Set(words.map((word) => word.form))) add(frequencies, form, 1);
  }
  const count = texts.length;
  return (form) => 1 + Math.log((1 + count) / (1 + (frequencies.get(form) ?? 0)));
}

function tfIdf({ words }: EncodedText, idf: Idf): SparseVector {
  const vector: SparseVector = new Map();
  for (const { form } of words) add(vector, form, idf(form));
  return vector;
}

function translate(vector: SparseVector, table: TranslationTable): SparseVector {
  const translated: SparseVector = new Map();
  for (const [form, weight] of vector) {
    for (const [translation, probability] of table.get(form) ?? new Map([[form, 1]])) {
      add(translated, translation, weight * probability);
    }
  }
  return translated;
}

function add(vector: SparseVector, form: string, value: number): void {
  vector.set(form, (vector.get(form) ?? 0) + value);
}

function dot(first: SparseVector, second: SparseVector): number {
  let sum = 0;
  for (const [form, value] of first) sum += value * (second.get(form) ?? 0);
  return sum;
}
