import type { LanguageCounts } from "@clsts/text";
import { foldWith } from "@clsts/text";
import {
  buildProfile,
  catalogueEntry,
  countLanguages as countWith,
  Detector,
  loadSketchedTally,
  loadTally,
  PROFILE_WORDS,
  Tally,
} from "@clsts/text/internal";
import type { Pack } from "@clsts/vectors";
import { type PackOptions, type Shelf, shelfOf } from "./shelf.js";

export interface DetectOptions extends PackOptions {
  /** What `countLanguages` gave for a list like these texts. Without it, each text stands alone. */
  prior?: LanguageCounts;
}

/** How many texts of a list are in each language. Of a long list, only a sample is counted. */
export async function countLanguages(
  texts: readonly string[],
  options: PackOptions = {},
): Promise<LanguageCounts> {
  const shelf = shelfOf(options);
  return countWith(await tallyOf(shelf), texts, shelf.languages);
}

/** Each text's language, or `null` if no pack fits it. No text affects another's. */
export async function detectLanguages(
  texts: readonly string[],
  options: DetectOptions = {},
): Promise<(string | null)[]> {
  const detector = await detectorOf(shelfOf(options), options.prior);
  return texts.map((text) => detector.identify(text).language);
}

/**
 * The languages that each text may be in, likeliest first. A text of a word or two has up to four,
 * a short sentence two if they nearly tie, and one that no pack fits has none.
 */
export async function readingsOf(
  texts: readonly string[],
  options: DetectOptions = {},
): Promise<string[][]> {
  const detector = await detectorOf(shelfOf(options), options.prior);
  return texts.map((text) => detector.readings(text));
}

const withoutPrior = new WeakMap<Shelf, Detector>();

export async function detectorOf(shelf: Shelf, prior?: LanguageCounts): Promise<Detector> {
  const detector =
    (prior ? undefined : withoutPrior.get(shelf)) ??
    new Detector(await tallyOf(shelf), { choices: shelf.languages, prior });
  if (!prior) withoutPrior.set(shelf, detector);
  return detector;
}

/** A detector that is good for this one text, and loads few profiles. Sketches know only the catalogue. */
export async function lightDetectorOf(shelf: Shelf, text: string): Promise<Detector> {
  if (!shelf.languages.every(catalogueEntry)) return detectorOf(shelf);
  return new Detector(await loadSketchedTally(text), { choices: shelf.languages });
}

let extended: { checksums: string; tally: Tally } | undefined;

/** A pack of a language outside the catalogue is loaded at once, to make its profile. */
async function tallyOf(shelf: Shelf): Promise<Tally> {
  const tally = await loadTally();
  const tags = shelf.languages.filter((tag) => !catalogueEntry(tag));
  if (tags.length === 0) return tally;
  const packs = await Promise.all(tags.map(shelf.open));
  const checksums = packs.map(({ checksum }) => checksum).join();
  if (extended?.checksums !== checksums) {
    const added = packs.map((pack, at) => {
      return { tag: tags[at], fold: foldWith(pack.rules), ...buildProfile(profileWords(pack)) };
    });
    extended = { checksums, tally: new Tally([...tally.languages, ...added]) };
  }
  return extended.tally;
}

/** The words of a pack that its profile is made from. */
export function profileWords(pack: Pack): string[] {
  return Array.from({ length: Math.min(pack.size, PROFILE_WORDS) }, (_, row) => pack.wordAt(row));
}
