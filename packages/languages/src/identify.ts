import { detectLanguage } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import { type Fit, measureFit } from "./fit.js";
import type { Sample } from "./sample.js";
import { shippedLanguages } from "./shipped.js";

/** Running text is at 5 to 6 in its own language's pack, and at 8.5 or more in another's. */
const MOST_NATIVE_SURPRISAL = 7.2;
/** A text of which a pack knows this share is never called foreign on the detector's word. */
const LEAST_NATIVE_COVERAGE = 0.8;
/** Running text is at 0.9 in its own language's n-grams, and at 0.6 or less in another's. */
const LEAST_NGRAM_COVERAGE = 0.8;
/** Fewer words, such as a name, are never plainly of one language. */
const FEWEST_TELLING_WORDS = 4;

export interface Identification {
  /** The pack that fits best, however poorly. */
  closest: Pack;
  /** The language that the text plainly is in, if any. It need not have a pack. */
  language?: string;
}

/** Whether a sample gives a reason to think that it is not in a pack's language. */
export function isDoubtful({ words }: Sample, pack: Pack): boolean {
  if (words.length < FEWEST_TELLING_WORDS) return false;
  const fit = measureFit(pack, words);
  // A pack with n-grams ranks few of its language's forms, so native text surprises it too.
  return !isNative(fit) && !(pack.ngrams && fit.coverage >= LEAST_NGRAM_COVERAGE);
}

/** Whether a pack knows too little of a sample for scores to mean much. */
export function isStrange({ words }: Sample, pack: Pack): boolean {
  return words.length >= FEWEST_TELLING_WORDS && measureFit(pack, words).coverage < 0.5;
}

/**
 * The packs' word ranks decide where they can: they know single words, and cost nothing more to
 * load. The general detector, which takes longer to load than all else, only names what fits none.
 */
export async function identify({ text, words }: Sample, packs: Pack[]): Promise<Identification> {
  const fits = packs.map((pack) => measureFit(pack, words));
  const [best] = fits.sort((a, b) => a.surprisal - b.surprisal);
  const closest = best.pack;
  if (words.length < FEWEST_TELLING_WORDS) return { closest };
  if (isNative(best)) return { closest, language: closest.language };

  const detection = await detectLanguage(text);
  if (!detection?.reliable) return { closest };
  const { language } = detection;
  const isPlain = shippedLanguages.includes(language)
    ? language === closest.language
    : best.coverage < LEAST_NATIVE_COVERAGE;
  return isPlain ? { closest, language } : { closest };
}

function isNative({ surprisal }: Fit): boolean {
  return surprisal <= MOST_NATIVE_SURPRISAL;
}
