import { inputError } from "@clsts/errors";
import { coverage, createEncoder } from "@clsts/scorers";
import { search } from "@clsts/search";
import { isLanguageTag } from "@clsts/text/internal";
import { type LearnPackOptions, learnPack, type TextPair } from "@clsts/training";
import { holdOut, seemsReversed } from "@clsts/training/internal";
import { type Pack, parsePack } from "@clsts/vectors";
import { isPack, type PackOptions, shelfOf } from "./shelf.js";
import { describeLanguage } from "./tags.js";

export interface LearnOptions extends Omit<LearnPackOptions, "teacher">, PackOptions {
  /** The tag or pack of the translations' language. English by default. */
  teacher?: string | Pack;
  /** The most pairs to keep back for a test: 500 by default, and never over one in twenty. */
  heldOut?: number;
}

/** Retrieval among pairs that the pack was not learned from. */
export interface HeldOut {
  pairs: number;
  /** The share whose translation comes first. */
  p1: number;
  /** The share whose translation is among the first five. */
  p5: number;
  /** The mean share of a text's words that the pack knows. */
  wordCoverage: number;
}

export interface LearnedLanguage {
  /** For `from`, `to` or `packs`. */
  pack: Pack;
  /** The same, for a file. */
  bytes: Uint8Array;
  /** How many pairs it was learned from. */
  used: number;
  /** How many had a side with no usable word, or too many. */
  skipped: number;
  /** `null` if there were too few pairs for a test. */
  heldOut: HeldOut | null;
}

export const DEFAULT_HELD_OUT = 500;
/** Under this, most searches with the pack would fail. */
const MINIMUM_USEFUL_PRECISION = 0.5;

/**
 * Learns a pack from translations, and tests it on some that it keeps back.
 *
 * @throws `CLSTS_TOO_LITTLE_DATA`, `CLSTS_UNKNOWN_LANGUAGE` for a teacher with no pack, and
 * `CLSTS_INVALID_OPTION`, also if the sources and not the targets are in the teacher's language.
 */
export async function learnLanguage(
  pairs: readonly TextPair[],
  options: LearnOptions,
): Promise<LearnedLanguage> {
  const { language, heldOut = DEFAULT_HELD_OUT } = options;
  if (typeof language !== "string" || !isLanguageTag(language)) {
    refuse('language must be the tag of the new language, as in { language: "xh" }.');
  }
  if (!Number.isInteger(heldOut) || heldOut < 0) refuse("heldOut must be a whole number from 0.");
  const teacher = await openTeacher(options);
  if (seemsReversed(pairs, teacher)) {
    const name = describeLanguage(teacher.language);
    refuse(`The sources seem to be in ${name}. Give that side as the targets.`);
  }
  const { training, test } = holdOut(pairs, heldOut);
  const { bytes, used } = await learnPack(training, { ...options, teacher });
  const pack = parsePack(bytes);
  const result = test.length > 0 ? await measure(test, pack, teacher) : null;
  if (result && result.p1 < MINIMUM_USEFUL_PRECISION) {
    options.onWarning?.(
      "The pack misses most held-out translations. Check that the two sides match, or add more text.",
    );
  }
  return { pack, bytes, used, skipped: training.length - used, heldOut: result };
}

async function openTeacher({ teacher = "en", packs }: LearnOptions): Promise<Pack> {
  if (typeof teacher === "string") return shelfOf({ packs }).open(teacher);
  return isPack(teacher) ? teacher : refuse("teacher must be a tag, or a pack from loadPack.");
}

async function measure(test: TextPair[], pack: Pack, teacher: Pack): Promise<HeldOut> {
  const queries = createEncoder(pack).encode(test.map(({ source }) => source));
  const corpus = createEncoder(teacher).encode(test.map(({ target }) => target));
  const { matches } = await search(queries, corpus, { top: 5 });
  const places = matches.map((found, query) => found.findIndex(({ index }) => index === query));
  return {
    pairs: test.length,
    p1: places.filter((place) => place === 0).length / test.length,
    p5: places.filter((place) => place >= 0).length / test.length,
    wordCoverage: queries.reduce((sum, query) => sum + coverage(query), 0) / test.length,
  };
}

function refuse(message: string): never {
  throw inputError("CLSTS_INVALID_OPTION", message);
}
