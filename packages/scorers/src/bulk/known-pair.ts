// Two sentences as the papers' scorers see them: their known words, each distinct one compared once.

import { countWords, type EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import { NOWHERE } from "../encoders/word-reader.js";
import { pairArena } from "../pairing/pair-arena.js";
import { isSentence } from "../pairing/word-pairer.js";
import { openBulk } from "./bulk.js";
import type { BulkKernels } from "./kernels.js";
import type { Place } from "./text-store.js";

/**
 * Fills the word table's `bags` with the texts' known words. It gives the kernels if both are
 * sentences with a known word, and all their vectors are of one length.
 */
export function bagKnown(ours: EncodedText, theirs: EncodedText): BulkKernels | undefined {
  const rows = countWords(ours);
  const columns = countWords(theirs);
  const bulk = isSentence(rows) && isSentence(columns) ? openBulk() : undefined;
  if (!bulk) return undefined;
  const { kernels, texts } = bulk;
  const arena = pairArena();
  const { table } = arena;
  table.makeRoom();
  const ourPlace = placeOf(ours);
  const target = texts.addressOf(placeOf(theirs));
  const source = texts.addressOf(ourPlace);
  if (source && target) kernels.selectTexts(source, target);
  else arena.select(table.list(ours), table.list(theirs));
  const isDone =
    kernels.bagKnown(rows, columns) ||
    (arena.loadVectors(rows, columns) && kernels.bagKnown(rows, columns));
  return isDone ? kernels : undefined;
}

function placeOf(text: EncodedText): Place {
  return text instanceof ReadText ? text.locate() : NOWHERE;
}
