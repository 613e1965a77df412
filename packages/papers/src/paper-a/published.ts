// The figures of Glavaš, Franco-Salvador, Ponzetto and Rosso, "A Resource-Light Method for
// Cross-Lingual Semantic Textual Similarity", ×100 as printed there.
import { greedy, mean, optimal, type Scorer } from "@clsts/scorers";

type ByScorer = Record<string, Record<string, number>>;

/** By set, then scorer, then the language that is compared with English. */
const PEARSON: Record<string, ByScorer> = {
  "2016-news": {
    optimal: { en: 90.8, es: 86.6, it: 84.8, hr: 78.4 },
    greedy: { en: 90.4, es: 84.2, it: 78.1, hr: 77.4 },
    mean: { en: 77.7, es: 59.4, it: 52.0, hr: 53.6 },
  },
  "2016-multisource": {
    optimal: { en: 82.6, es: 77.2, it: 70.4, hr: 64.8 },
    greedy: { en: 81.2, es: 76.0, it: 62.7, hr: 59.0 },
    mean: { en: 77.0, es: 52.3, it: 40.3, hr: 39.4 },
  },
  "2012-msrvid": {
    optimal: { en: 75.2, es: 61.3, it: 60.2, hr: 52.8 },
    greedy: { en: 75.4, es: 59.7, it: 53.8, hr: 48.8 },
    mean: { en: 76.7, es: 59.9, it: 50.1, hr: 49.5 },
  },
  "2012-onwn": {
    optimal: { en: 70.2, es: 49.6, it: 45.2, hr: 39.0 },
    greedy: { en: 68.2, es: 49.0, it: 44.3, hr: 38.5 },
    mean: { en: 66.6, es: 39.0, it: 31.2, hr: 29.3 },
  },
};

export function publishedPearson(set: string, scorer: Scorer, language: string): number | null {
  if (![optimal, greedy, mean].includes(scorer)) return null;
  return PEARSON[set]?.[scorer.name]?.[language] ?? null;
}

/** Into English, from CBOW to GloVe vectors. */
export const PUBLISHED_TRANSLATION: Record<string, { p1: number; p5: number }> = {
  es: { p1: 48.9, p5: 66.7 },
  it: { p1: 35.5, p5: 57.9 },
  hr: { p1: 32.2, p5: 57.5 },
};

/** Spearman, by the model that trained the English vectors. */
export const PUBLISHED_SIMLEX = { GloVe: 38.9, CBOW: 33.5 };
