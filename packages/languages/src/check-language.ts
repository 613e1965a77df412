import { coverage, type Encoder } from "@clsts/scorers";
import {
  areTwins,
  catalogueEntry,
  Detector,
  loadSketchedTally,
  loadTally,
  primaryLanguage,
  sampleOf,
} from "@clsts/text/internal";
import { describeLanguage } from "./tags.js";

const SAMPLE = { texts: 40, characters: 2000 };
/** The user's word counts as much as this many texts in the language. */
const TRUST = 4;
const FEWEST_TELLING_WORDS = 3;

/** What to warn of, if texts are plainly not in the language of the encoder given for them. */
export async function doubtAbout(
  name: string,
  texts: readonly string[],
  encoder: Encoder,
  isLight = false,
): Promise<string | undefined> {
  const given = primaryLanguage(encoder.language);
  const parts = sampleOf(texts, SAMPLE.texts).map((text) => text.slice(0, SAMPLE.characters));
  // A repeated text says nothing more.
  const sample = [...new Set(parts)].join("\n").slice(0, SAMPLE.characters);
  const tally = await (isLight ? loadSketchedTally(sample, given) : loadTally());
  const detector = new Detector(tally, { prior: { [given]: TRUST } });
  const { language, content } = detector.identify(sample);
  if (content !== "words" || language === given) return undefined;
  if (language !== null && areTwins(language, given)) return undefined;

  const [encoded] = await encoder.encode([sample]);
  const unknown = Math.round(encoded.words.length * (1 - coverage(encoded)));
  const isStrange = unknown >= FEWEST_TELLING_WORDS && unknown >= encoded.words.length / 2;
  const readAs = `is read as ${describeLanguage(encoder.language)}`;
  // A language with no profile may well be taken for a relative that has one.
  if (language !== null && (isStrange || catalogueEntry(given))) {
    return `${name} seems to be in ${describeLanguage(language)}, but ${readAs}.`;
  }
  return isStrange ? `${name} ${readAs}, but most of its words are not in that pack.` : undefined;
}
