// What one word says of its text's language.
import { tokenize } from "../tokenize.js";
import { listedProbability, type Profile, spellingProbability } from "./profile.js";
import { isWeighedByCharacter, LATIN, scriptAt } from "./scripts.js";
import { MAXIMUM_STRANGENESS, strangenessOf, type WordFit } from "./strangeness.js";

/** In nats. No one word, which may be a typing error or a quotation, counts for more. */
export const MAXIMUM_COST = 10;

/** The share of running text that a profile does not list. */
const UNLISTED = 0.15;
/** By a word's role: how often it is another language's, and how far it can make a text strange. */
const BORROWED = [0.01, 0.05, 0.3];
const TELLING = [1, 0.5, 0];
/** The share of borrowed words that are English. */
const FROM_ENGLISH = 0.1;
/** How often text has a word of another script. Latin words and Chinese characters are commoner. */
const FOREIGN_SCRIPT = { usual: 0.001, frequent: 0.03 };

export interface Candidate extends Profile {
  readonly tag: string;
  /** Spells a word as the profile's words are. */
  fold(word: string): string;
}

/** For each language, in nats. */
export interface WordEvidence {
  /** How much less likely the word is there than where it is likeliest. */
  costs: number[];
  /** How much it suggests that the text only resembles the language. */
  strangeness: number[];
}

/** A word such as l'eau counts as its parts. */
export function weighWord(
  languages: readonly Candidate[],
  word: string,
  role: number,
): WordEvidence {
  const script = scriptAt(word, 0);
  const parts = /['’]/.test(word) ? tokenize(word).map(({ text }) => text) : [word];
  const costs = languages.map(() => 0);
  const strangeness = languages.map(() => 0);
  for (const part of parts) {
    const fits = languages.map((language) => fitOf(language, part, script));
    const english = fits[languages.findIndex(({ tag }) => tag === "en")];
    const likelihoods = likelihoodsOf(fits, english, script, role);
    const strange = strangenessOf(fits, english, script);
    for (let at = 0; at < languages.length; at++) {
      costs[at] -= Math.log(likelihoods[at]);
      strangeness[at] += strange[at];
    }
  }
  const least = Math.min(...costs);
  return {
    costs: costs.map((cost) => Math.min(MAXIMUM_COST, cost - least)),
    strangeness: strangeness.map((nats) => Math.min(MAXIMUM_STRANGENESS, nats) * TELLING[role]),
  };
}

function fitOf(language: Candidate, word: string, script: string): WordFit | undefined {
  if (!language.scripts.includes(script)) return undefined;
  if (language.costs === "") return { length: word.length, listed: 1, probability: 1 };
  const form = language.fold(word);
  const listed = listedProbability(language, form);
  const probability = listed || UNLISTED * spellingProbability(language, form);
  return { length: form.length, listed, probability };
}

/** The probability of the word in each language's text, where it may be native or borrowed. */
function likelihoodsOf(
  fits: (WordFit | undefined)[],
  english: WordFit | undefined,
  script: string,
  role: number,
): number[] {
  const writers = fits.filter((fit) => fit !== undefined);
  if (writers.length === 0) return fits.map(() => 1);
  const mean = writers.reduce((sum, { probability }) => sum + probability, 0) / writers.length;
  const loan = mean + FROM_ENGLISH * ((english?.probability ?? mean) - mean);
  const borrowed = BORROWED[role];
  const isFrequent = script === LATIN || isWeighedByCharacter(script);
  const foreign = isFrequent ? Math.max(borrowed, FOREIGN_SCRIPT.frequent) : FOREIGN_SCRIPT.usual;
  return fits.map((fit) =>
    fit ? fit.probability + borrowed * (loan - fit.probability) : foreign * loan,
  );
}
