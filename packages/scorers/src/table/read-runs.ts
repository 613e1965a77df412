import { RUN_BYTES } from "@clsts/kernels/internal";
import type { Word } from "../encoder.js";
import type { WordTable } from "./word-table.js";

/** What cuts the runs of one language into words. A run's words must not depend on other runs. */
export interface RunReader {
  /** Unique to the reader, and to the `Word`s that it now gives. */
  readonly number: number;
  wordsOf(run: string): Word[];
}

const utf8 = /* @__PURE__ */ new TextEncoder();
/** The kernel keeps a unit with its number only for digits in ASCII. */
const ENDS_IN_OTHER_DIGIT = /(?![0-9])\p{Nd}$/u;

/**
 * A text's entries, with the reader asked only about the runs that the table has not met. There are
 * none if the text or a run is too long, or the table fills up.
 */
export function readRuns(table: WordTable, text: string, reader: RunReader): number[] | undefined {
  const { kernels, views } = table;
  const { read, newRun } = views;
  const { read: units, written: length } = utf8.encodeInto(text, views.text);
  if (units < text.length) return undefined;
  newRun[1] = 0;
  newRun[3] = 0;
  let count = kernels.readRuns(reader.number, length, 0);
  while (newRun[0] < length) {
    const added = learnRun(table, text.slice(newRun[2], newRun[3]), reader, count);
    if (added === undefined) return undefined;
    count = kernels.readRuns(reader.number, length, count + added);
  }
  const entries = new Array<number>(count);
  for (let at = 0; at < count; at++) entries[at] = read[at];
  return entries;
}

/** Adds the new run's entries to the `count` that have been read, and returns how many they are. */
function learnRun(
  table: WordTable,
  run: string,
  reader: RunReader,
  count: number,
): number | undefined {
  const { read, newRun } = table.views;
  const bytes = newRun[1] - newRun[0];
  if (bytes > RUN_BYTES || table.isFull) return undefined;
  if (bytes > run.length && ENDS_IN_OTHER_DIGIT.test(run)) return undefined;
  const words = reader.wordsOf(run);
  if (words.length > bytes) return undefined;
  for (let at = 0; at < words.length; at++) read[count + at] = table.entryOf(words[at]);
  if (!table.kernels.rememberRun(reader.number, count, words.length)) table.kernels.forgetRuns();
  return words.length;
}
