import { Detector } from "./detector.js";
import { commonestOf, type LanguageCounts, Prior, UNDETERMINED } from "./prior.js";
import type { Tally } from "./tally.js";
import { countIfUnknown } from "./unknown-language.js";

/** A list in one language shows itself sooner than the shares of many do. */
const SAMPLE_SIZE = { first: 100, mixed: 1000 };
const MAXIMUM_ROUNDS = 8;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** How many of a sample of texts are in each language. */
export function countLanguages(
  tally: Tally,
  texts: readonly string[],
  choices?: readonly string[],
): LanguageCounts {
  let sample = sampleOf(texts, SAMPLE_SIZE.first);
  const unknown = countIfUnknown(tally, sample, new Detector(tally, { choices }));
  if (unknown) return unknown;
  const countFrom = (start: LanguageCounts) => settleCounts(tally, sample, choices, start);
  let counts = countFrom({});
  if (new Prior(counts).isMixed && texts.length > sample.length) {
    sample = sampleOf(texts, SAMPLE_SIZE.mixed);
    counts = countFrom({});
  }
  const [commonest, isAlone] = [commonestOf(counts), Object.keys(counts).length === 1];
  if (commonest === undefined || isAlone || new Prior(counts).isMixed) return counts;
  // Beside a language that has most texts, another counts only if some are plainly in it.
  return countFrom({ [commonest]: counts[commonest] });
}

/** Equal steps could keep time with a file whose languages take turns. */
export function sampleOf(texts: readonly string[], size: number): readonly string[] {
  if (texts.length <= size) return texts;
  const positions = Array.from({ length: size }, (_, at) => (at * GOLDEN_RATIO) % 1);
  return positions.map((position) => texts[Math.floor(position * texts.length)]);
}

/** Each round's counts are the next one's prior, so a few texts mistaken for a relative come back. */
function settleCounts(
  tally: Tally,
  texts: readonly string[],
  choices: readonly string[] | undefined,
  start: LanguageCounts,
) {
  let prior = start;
  for (let round = 0; round < MAXIMUM_ROUNDS; round++) {
    const detector = new Detector(tally, { choices, prior });
    const counts: Record<string, number> = {};
    for (const text of texts) {
      const { language, content } = detector.identify(text);
      const tag = language ?? UNDETERMINED;
      if (content !== "none") counts[tag] = (counts[tag] ?? 0) + 1;
    }
    const tags = Object.keys(counts);
    if (tags.length <= 1 || tags.every((tag) => counts[tag] === prior[tag])) return counts;
    prior = counts;
  }
  return prior;
}
