// Detection for a page: a small sketch of every language picks those whose profiles are worth loading.
import { Detector } from "./detector.js";
import { createTally } from "./load-profiles.js";
import type { Tally } from "./tally.js";

/** At most so many languages contend, within so many nats of the best. */
const CONTENDERS = { most: 5, margin: 12 };

/**
 * A tally for this one text. It has the whole profiles of the languages that the text may be in,
 * and of the `expected` one, and sketches of the others.
 */
export async function loadSketchedTally(text: string, expected?: string): Promise<Tally> {
  const contenders = new Detector(await createTally(() => true))
    .rank(text)
    .filter(({ behind }) => behind <= CONTENDERS.margin)
    .slice(0, CONTENDERS.most)
    .map(({ tag }) => tag);
  return createTally((tag) => tag !== expected && !contenders.includes(tag));
}
