// The pairs that `learn` reads: texts in a new language, each with its English translation.

import { fold, tokenize } from "@clsts/text";
import type { TextPair } from "@clsts/training";
import type { Pack } from "@clsts/vectors";
import { usageError } from "../../errors.js";
import { openDictionary } from "../../input/dictionary.js";
import { keepParallel } from "../../input/parallel.js";
import { readPlainSides } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { inform } from "../../output/messages.js";

const SAMPLE_PAIRS = 500;
/** The share of words by which one side has to be more English than the other to be called so. */
const CLEAR_LEAD = 0.25;

/** Reads two files that translate each other line by line. Blank lines at the end do not count. */
export async function readParallel(
  paths: [string, string],
  english: Pack,
  { encoding }: InputFlags,
): Promise<TextPair[]> {
  const [a, b] = keepParallel(await readPlainSides(paths, { encoding }));
  const pairs = a.texts.map(({ text }, index) => ({ source: text, target: b.texts[index].text }));
  if (!isReversed(pairs, english)) return pairs;
  const message = `${a.name} seems to be the English file, not ${b.name}. Give the English one second.`;
  throw usageError(message);
}

/** Reads a word list or a table of texts, whichever of its columns is the English one. */
export async function readEntries(
  path: string,
  language: string,
  english: Pack,
  flags: InputFlags,
): Promise<TextPair[]> {
  const { name, pairs } = await openDictionary(path, flags, [language, "en"]);
  if (!isReversed(pairs, english)) return pairs;
  inform(`${name}: the first of the two columns is taken as the English one.`);
  return pairs.map(({ source, target }) => ({ source: target, target: source }));
}

function isReversed(pairs: readonly TextPair[], english: Pack): boolean {
  const step = Math.ceil(pairs.length / SAMPLE_PAIRS);
  const sample = pairs.filter((_, index) => index % step === 0);
  const [source, target] = (["source", "target"] as const).map((side) => {
    const tokens = sample.flatMap((pair) => tokenize(pair[side]));
    return tokens.filter(({ text }) => english.indexOf(fold(text)) >= 0).length / tokens.length;
  });
  return source - target > CLEAR_LEAD;
}
