import { Detector, type Verdict } from "./detector.js";
import { commonestOf, type LanguageCounts, UNDETERMINED } from "./prior.js";
import type { Tally } from "./tally.js";

const SAMPLE_SIZE = 1000;
const MAXIMUM_ROUNDS = 4;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * How many of a sample of texts are in each language. It starts from the commonest alone, so that
 * a close relative is counted only once some text is plainly in it.
 */
export function countLanguages(
  tally: Tally,
  texts: readonly string[],
  choices?: readonly string[],
): LanguageCounts {
  const sample = sampleOf(texts);
  function count(prior: LanguageCounts): LanguageCounts {
    const detector = new Detector(tally, { choices, prior });
    return countVerdicts(sample.map((text) => detector.identify(text)));
  }
  const alone = count({});
  const commonest = commonestOf(alone);
  if (commonest === undefined || Object.keys(alone).length === 1) return alone;
  let counts = { [commonest]: alone[commonest] };
  for (let round = 0; round < MAXIMUM_ROUNDS; round++) {
    const [last, next] = [counts, count(counts)];
    counts = next;
    if (Object.keys(next).every((tag) => next[tag] === last[tag])) break;
  }
  return counts;
}

/** Equal steps could keep time with a file whose languages take turns. */
export function sampleOf(texts: readonly string[], size = SAMPLE_SIZE): readonly string[] {
  if (texts.length <= size) return texts;
  const positions = Array.from({ length: size }, (_, at) => (at * GOLDEN_RATIO) % 1);
  return positions.map((position) => texts[Math.floor(position * texts.length)]);
}

function countVerdicts(verdicts: readonly Verdict[]): LanguageCounts {
  const counts: Record<string, number> = {};
  for (const { language, hasWords } of verdicts) {
    const tag = language ?? UNDETERMINED;
    if (hasWords) counts[tag] = (counts[tag] ?? 0) + 1;
  }
  return counts;
}
