import { detectLanguage } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import { hasPack, type PackLoader, shippedPack } from "../shipped.js";
import { type Fit, isNative, measureFit } from "./fit.js";
import { guessLanguages } from "./guess.js";
import { MINIMUM_SENTENCE_WORDS, MINIMUM_TELLING_WORDS, type Sample } from "./sample.js";

/** A language whose evidence is this close to the best one's has its pack consulted. */
const DOUBTFUL_LEAD = 2;
const MAXIMUM_PACKS = 3;
/** English takes its everyday words, such as "cat", from languages in which they are commoner. */
const EVERYDAY_ENGLISH_BONUS = 3;
const EVERYDAY_RANK = 3000;
/** A text of which a pack knows this share is never called foreign on the detector's word. */
const FAMILIAR_COVERAGE = { phrase: 0.5, sentence: 0.8 };

export interface Identification {
  /** The pack that fits best, however poorly. */
  closest: Pack;
  /** The language that the text plainly is in, if any. It need not have a pack. */
  language?: string;
}

/** The general detector, which takes longer to load than all else, only names what fits no pack. */
export async function identify({ text, words }: Sample, load: PackLoader): Promise<Identification> {
  const best = await closestFit(words, load);
  const closest = best.pack;
  if (words.length < MINIMUM_TELLING_WORDS) return { closest };
  if (isNative(best)) return { closest, language: closest.language };

  const detection = await detectLanguage(text);
  if (!detection?.reliable) return { closest };
  const { language } = detection;
  const length = words.length < MINIMUM_SENTENCE_WORDS ? "phrase" : "sentence";
  const isPlain = hasPack(language)
    ? language === closest.language
    : best.coverage < FAMILIAR_COVERAGE[length];
  return isPlain ? { closest, language } : { closest };
}

/** Spelling shortlists the languages, most often to one. Their packs' word ranks settle the rest. */
async function closestFit(words: readonly string[], load: PackLoader): Promise<Fit> {
  const guesses = await guessLanguages(words);
  const shortlist = guesses.slice(0, MAXIMUM_PACKS).filter(({ language, evidence }) => {
    const allowance = language === "en" ? EVERYDAY_ENGLISH_BONUS : DOUBTFUL_LEAD;
    return guesses[0].evidence - evidence <= allowance;
  });
  const weighed = await Promise.all(
    shortlist.map(async ({ language, evidence }) => {
      const fit = measureFit(await shippedPack(language, load), words);
      const isEverydayEnglish = language === "en" && fit.surprisal <= Math.log(EVERYDAY_RANK);
      const bonus = isEverydayEnglish ? EVERYDAY_ENGLISH_BONUS : 0;
      return { fit, evidence: evidence + bonus - fit.surprisal * words.length };
    }),
  );
  return weighed.sort((a, b) => b.evidence - a.evidence)[0].fit;
}
