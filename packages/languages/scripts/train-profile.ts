import { createHash } from "node:crypto";
import { BUCKETS, encodeWeight, featuresOf, softmax } from "../src/detection/spelling-model.js";
import { openPack, shippedLanguages } from "../src/node/index.js";

/** Well short of any pack's tail, which holds stems and changes with the room that is left. */
const WORDS = 30_000;
const ROUNDS = 150_000;
const FIRST_RATE = 0.06;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The commonest words of each shipped language, in order. */
export function readVocabularies(): Promise<string[][]> {
  return Promise.all(
    shippedLanguages.map(async (tag) => {
      const pack = await openPack(tag);
      return Array.from({ length: WORDS }, (_, row) => pack.wordAt(row));
    }),
  );
}

export function digestOf(vocabularies: readonly string[][]): string {
  return createHash("sha256").update(JSON.stringify(vocabularies)).digest("hex").slice(0, 16);
}

/** Multinomial logistic regression from a word to its language. Gives each language's weights. */
export function trainProfile(vocabularies: readonly string[][]): string[] {
  const count = vocabularies.length;
  const weights = new Float64Array(BUCKETS * count);
  const errors = new Float64Array(count);

  function learn(word: string, language: number, rate: number): void {
    const features = featuresOf(word);
    errors.fill(0);
    for (const feature of features) {
      for (let at = 0; at < count; at++) errors[at] += weights[feature * count + at];
    }
    softmax(errors)[language] -= 1;
    for (const feature of features) {
      for (let at = 0; at < count; at++) weights[feature * count + at] -= rate * errors[at];
    }
  }

  for (let round = 0; round < ROUNDS; round++) {
    // An even sequence in place of random draws. The power favours common words, as text does.
    const rank = Math.floor(WORDS * ((round * GOLDEN_RATIO) % 1) ** 4);
    const rate = FIRST_RATE * (1 - round / ROUNDS);
    for (const [language, words] of vocabularies.entries()) learn(words[rank], language, rate);
  }
  return vocabularies.map((_, language) =>
    Array.from({ length: BUCKETS }, (_, at) => encodeWeight(weights[at * count + language])).join(
      "",
    ),
  );
}
