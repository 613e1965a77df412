// The pairs that `learn` reads: texts in a new language, each with its English translation.

import type { TextPair } from "@clsts/training";
import { seemsReversed } from "@clsts/training/internal";
import type { Pack } from "@clsts/vectors";
import { usageError } from "../../errors.js";
import { openDictionary } from "../../input/dictionary.js";
import { keepParallel } from "../../input/parallel.js";
import { readPlainSides } from "../../input/texts.js";
import type { InputFlags } from "../../options/input.js";
import { inform } from "../../output/messages.js";

/** Reads two files that translate each other line by line. Blank lines at the end do not count. */
export async function readParallel(
  paths: [string, string],
  english: Pack,
  flags: InputFlags,
): Promise<TextPair[]> {
  const [a, b] = keepParallel(await readPlainSides(paths, flags));
  const pairs = a.texts.map(({ text }, index) => ({ source: text, target: b.texts[index].text }));
  if (!seemsReversed(pairs, english)) return pairs;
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
  if (!seemsReversed(pairs, english)) return pairs;
  inform(`${name}: the first of the two columns is taken as the English one.`);
  return pairs.map(({ source, target }) => ({ source: target, target: source }));
}
