import { inputError } from "@clsts/errors";
import { rulesFor } from "@clsts/text";
import { writePack } from "@clsts/vectors";
import { gather, type Inputs } from "./gather.js";
import type { RunScript } from "./python.js";
import { OPENCC, PACK_LICENCE } from "./sources.js";
import { trainWords } from "./train-words.js";
import { rankCandidates } from "./words/candidates.js";
import { chooseWords } from "./words/choose-words.js";

/** The one space of the shipped packs. */
export const SPACE = "clsts-e7a3f958333c";
/** Leaves room in 3,000,000 bytes for the metadata and the quantiser's tables. */
const WORD_BYTES = 2_970_000;
const FEWEST_WORDS = 500;

/** The bytes of a new pack in the shipped space. */
export async function buildPack(inputs: Inputs, runScript: RunScript): Promise<Uint8Array> {
  const { language } = inputs;
  const rules = rulesFor(language);
  const { sources, ...evidence } = await gather(inputs, runScript);
  const words = chooseWords(rankCandidates(evidence, language, rules), WORD_BYTES, rules);
  if (words.length < FEWEST_WORDS) {
    const message = `Only ${words.length} words of "${language}" were found, and a pack needs ${FEWEST_WORDS}. Give a word list with --words, or some text with --text.`;
    throw inputError("CLSTS_INVALID_SOURCE", message);
  }
  if (rules?.characters) sources.push(OPENCC);
  const lesson = { words, rules, translations: evidence.translations };
  const { table, weights } = await trainWords(lesson, inputs, runScript);
  return writePack(table, {
    language,
    space: SPACE,
    licence: PACK_LICENCE,
    sources,
    weights,
    rules,
  });
}
