import { primaryLanguage } from "@clsts/text/internal";
import type { Pack } from "@clsts/vectors";
import { isNative, measureFit } from "./fit.js";
import { guessLanguages } from "./guess.js";
import { MINIMUM_SENTENCE_WORDS, MINIMUM_TELLING_WORDS, type Sample } from "./sample.js";

/** Running text is at 0.9 in its own language's n-grams, and at 0.6 or less in another's. */
const MINIMUM_NGRAM_COVERAGE = 0.8;
/** More evidence for another language than a foreign name in a native phrase gives. */
const PLAIN_LEAD = 8;

/** Whether a sample gives a reason to think that it is not in a pack's language. */
export async function isDoubtful(sample: Sample, pack: Pack): Promise<boolean> {
  const { words } = sample;
  if (words.length < MINIMUM_TELLING_WORDS) return false;
  const fit = measureFit(pack, words);
  // A pack with n-grams ranks few of its language's forms, so native text surprises it too.
  if (pack.ngrams && fit.coverage >= MINIMUM_NGRAM_COVERAGE) return false;

  // The fit alone would pass English for Finnish: every pack lists the commonest English words.
  const guesses = await guessLanguages(words);
  const own = guesses.find(({ language }) => language === primaryLanguage(pack.language));
  const lead = own ? guesses[0].evidence - own.evidence : 0;
  if (lead >= PLAIN_LEAD) return true;
  return words.length < MINIMUM_SENTENCE_WORDS && own ? isStrange(sample, pack) : !isNative(fit);
}

/** Whether a pack knows too little of a sample for scores to mean much. */
export function isStrange({ words }: Sample, pack: Pack): boolean {
  const unknown = Math.round(words.length * (1 - measureFit(pack, words).coverage));
  return unknown >= MINIMUM_TELLING_WORDS && unknown >= words.length / 2;
}
