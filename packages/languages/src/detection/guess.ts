import { featuresOf, softmax, sumWeights } from "./spelling-model.js";

/** The scripts of the shipped languages. The profile's answer for any other is noise. */
const KNOWN_SCRIPT = /[\p{Script=Latin}\p{Script=Cyrillic}]/u;
/** A word may be a name or a loan, so that no one word rules a language out. */
const MINIMUM_PROBABILITY = 0.002;
/** In log odds. English takes the words that languages share, such as "taxi". */
const ENGLISH_HEAD_START = 1;

export interface Guess {
  language: string;
  /** Its log probability, up to a constant. */
  evidence: number;
}

/** The shipped languages, likeliest first, by spelling alone. Only English if nothing tells. */
export async function guessLanguages(words: readonly string[]): Promise<Guess[]> {
  const telling = words.filter((word) => /[a-z]/.test(word) || KNOWN_SCRIPT.test(word));
  if (telling.length === 0) return [{ language: "en", evidence: 0 }];
  const { default: profile } = await import("./profile.json");
  const guesses = Object.keys(profile.weights).map((language) => ({
    language,
    evidence: language === "en" ? ENGLISH_HEAD_START : 0,
  }));
  const rows = Object.values(profile.weights);
  const scores = new Float64Array(rows.length);
  for (const [word, count] of countEach(telling)) {
    const features = featuresOf(word);
    for (let at = 0; at < rows.length; at++) scores[at] = sumWeights(rows[at], features);
    const probabilities = softmax(scores);
    for (let at = 0; at < rows.length; at++) {
      guesses[at].evidence += count * Math.log(MINIMUM_PROBABILITY + probabilities[at]);
    }
  }
  return guesses.sort((a, b) => b.evidence - a.evidence);
}

function countEach(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
