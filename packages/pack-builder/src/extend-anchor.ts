import { parsePack } from "@clsts/vectors";
import { extendPack } from "@clsts/vectors/internal";
import { gather, type Inputs } from "./gather.js";
import type { RunScript } from "./python.js";
import { trainWords } from "./train-words.js";
import { rankCandidates } from "./words/candidates.js";
import { chooseAdditions } from "./words/choose-additions.js";

/** Leaves room in 5,000,000 bytes for the metadata and the quantiser's tables. */
const WORD_BYTES = 4_985_000;
const NEW_WORDS = 1500;
/** The pack's commonest words are trained beside the new ones, to fill their sentences. */
const CONTEXT_WORDS = 4500;

/**
 * An anchor's vectors define the space, so they stay. Only its last rows are built again, with the
 * commonest words that the others lack, most of them from interfaces.
 */
export async function extendAnchor(
  bytes: Uint8Array,
  inputs: Inputs,
  runScript: RunScript,
): Promise<Uint8Array> {
  const pack = parsePack(bytes);
  const { sources, ...evidence } = await gather(inputs, runScript);
  const listed = Array.from({ length: pack.size }, (_, row) => pack.wordAt(row));
  const ranked = rankCandidates(evidence, inputs.language);
  const { kept, added } = chooseAdditions(listed, ranked, { count: NEW_WORDS, bytes: WORD_BYTES });
  const context = listed.slice(0, CONTEXT_WORDS).map((form) => ({ form, spelling: form }));
  const lesson = { words: [...context, ...added], translations: evidence.translations };
  const { table, weights } = await trainWords(lesson, inputs, runScript);

  const forms = added.map(({ form }) => form);
  const data = table.vectors.data.subarray(context.length * pack.dimensions);
  const isCredited = (name: string): boolean => pack.sources.some((each) => each.name === name);
  return extendPack(bytes, {
    kept,
    table: { words: forms, vectors: { rows: forms.length, columns: pack.dimensions, data } },
    weights: weights.subarray(context.length),
    sources: [...pack.sources, ...sources.filter(({ name }) => !isCredited(name))],
  });
}
