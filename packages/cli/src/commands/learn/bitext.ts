// The pairs that `learn` reads: texts in a new language, each with its English translation.
import { readDictionary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { fold, tokenize } from "@clsts/text";
import type { TextPair } from "@clsts/training";
import type { Pack } from "@clsts/vectors";
import { inputError } from "../../errors.js";
import { columnsOfLanguages } from "../../input/language-columns.js";
import { keepParallel } from "../../input/parallel.js";
import { readSides } from "../../input/texts.js";
import type { InputFlags } from "../../options/groups.js";
import { inform, warn } from "../../output/messages.js";

const SAMPLE_PAIRS = 500;
/** The share of words by which one side has to be more English than the other to be called so. */
const CLEAR_LEAD = 0.25;

/** Reads two files that translate each other line by line. Blank lines at the end do not count. */
export async function readParallel(
  paths: [string, string],
  english: Pack,
  { encoding }: InputFlags,
): Promise<TextPair[]> {
  const [a, b] = keepParallel(await readSides(paths, { encoding }));
  const pairs = a.texts.map(({ text }, index) => ({ source: text, target: b.texts[index].text }));
  if (!isReversed(pairs, english)) return pairs;
  const message = `${a.name} seems to be the English file, not ${b.name}. Give the English one second.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}

/** Reads a word list or a table of texts, whichever of its columns is the English one. */
export async function readEntries(
  path: string,
  language: string,
  english: Pack,
  flags: InputFlags,
): Promise<TextPair[]> {
  const { encoding, delimiter, header, columns: given } = flags;
  const columns = given
    ? ([given[0], given[1]] as const)
    : await columnsOfLanguages(path, [language, "en"], flags);
  const source = openSource(path);
  const { pairs } = await readDictionary(source, {
    encoding,
    delimiter,
    header,
    columns,
    onWarning: warn,
  });
  if (!isReversed(pairs, english)) return pairs;
  inform(`${source.name}: the first of the two columns is taken as the English one.`);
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
