// A list of short texts in a language with no profile passes, text by text, for its relatives.
import type { Detector } from "./detector.js";
import { type LanguageCounts, UNDETERMINED } from "./prior.js";
import type { Tally } from "./tally.js";

/** Lists of rare terms are strange too, so only phrases are judged. */
const FEWEST_WORDS = 3;
/** Of a known language's phrases, about one in a hundred fits no language when it stands alone. */
const UNREAD = { fewest: 3, share: 0.15 };
/** The strangeness for each word below which phrases are native. Most native text has about -0.4. */
const NATIVE = -0.05;
/** The share of the phrases that makes the list one in an unknown language. */
const MOST = 0.6;

interface Phrase {
  text: string;
  tag: string;
}

/** The counts of a list whose phrases are mostly in no known language, or else `undefined`. */
export function countIfUnknown(
  tally: Tally,
  texts: readonly string[],
  detector: Detector,
): LanguageCounts | undefined {
  const phrases = [...new Set(texts)].flatMap((text): Phrase[] => {
    tally.start(text);
    if (tally.content !== "words" || tally.length < FEWEST_WORDS) return [];
    return [{ text, tag: detector.identify(text).language ?? UNDETERMINED }];
  });
  const textsIn = (tag: string) => phrases.flatMap((each) => (each.tag === tag ? each.text : []));
  const unread = textsIn(UNDETERMINED).length;
  if (unread < Math.max(UNREAD.fewest, UNREAD.share * phrases.length)) return undefined;

  const counts: Record<string, number> = { [UNDETERMINED]: phrases.length };
  for (const [language, { tag }] of tally.languages.entries()) {
    const own = textsIn(tag);
    // Titles of products are strange, and pass for English.
    if (own.length === 0 || (tag !== "en" && !areNative(tally, own, language))) continue;
    counts[tag] = own.length;
    counts[UNDETERMINED] -= own.length;
  }
  return counts[UNDETERMINED] >= MOST * phrases.length ? counts : undefined;
}

function areNative(tally: Tally, texts: readonly string[], language: number): boolean {
  let excess = 0;
  for (const text of texts) {
    tally.start(text);
    while (tally.weighNext());
    excess += tally.strangeness(language) - NATIVE * tally.length;
  }
  return excess < 0;
}
