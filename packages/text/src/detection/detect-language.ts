import { primaryLanguage } from "../languages/primary-language.js";
import { Detector } from "./detector.js";
import { loadTally } from "./load-profiles.js";

/** In nats, the lead over every other language that makes a detection reliable. */
const RELIABLE_LEAD = 3;

export interface Detection {
  /** A tag of the catalogue, or the matching candidate as it was given. */
  language: string;
  /** False when the text is too short to tell, or looks more like a language that was ruled out. */
  reliable: boolean;
}

export interface DetectionOptions {
  /** The language tags to choose among, such as "es" or "pt-BR". By default, the catalogue's. */
  candidates?: readonly string[];
}

let detector: Detector | undefined;

/**
 * The language of a text, judged by its first 200 words. Gives `null` when nothing in it points to
 * any candidate. The profiles are loaded by the first call.
 */
export async function detectLanguage(
  text: string,
  { candidates }: DetectionOptions = {},
): Promise<Detection | null> {
  detector ??= new Detector(await loadTally());
  const verdict = detector.identify(text);
  if (verdict.content === "none" || (verdict.language === null && !candidates)) return null;
  const ranked = detector.rank(text);
  const isClear = (ranked[1]?.behind ?? Infinity) >= RELIABLE_LEAD;
  for (const { tag } of ranked) {
    const language = candidates ? candidates.find((each) => primaryLanguage(each) === tag) : tag;
    if (language) return { language, reliable: isClear && tag === verdict.language };
  }
  return null;
}
