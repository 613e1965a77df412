import { inputError } from "@clsts/errors";
import { concatenate } from "@clsts/formats/internal";
import type { Control } from "@clsts/kernels";
import type { VectorTable } from "./vector-table.js";

type Table = Pick<VectorTable, "words" | "vectors">;

export interface WriteVectorsOptions extends Control {
  /**
   * Hears of each word that is left out, because it is empty or holds a space, tab or line end.
   * Without it, such a word throws `CLSTS_INVALID_VECTORS`.
   */
  onSkip?: (word: string) => void;
}

const CHUNK_VALUES = 1 << 16;
const WRITABLE_WORD = /^[^ \t\r\n]+$/;
const UTF8 = new TextEncoder();

/**
 * A table as word2vec text, in chunks. Every value reads back as the same float32. An empty table
 * gives the header alone.
 */
export function writeWord2vecText(
  table: Table,
  options: WriteVectorsOptions = {},
): Generator<Uint8Array> {
  return writeRows(table, options, (word, vector) => [
    UTF8.encode(`${word} ${Array.from(vector, formatFloat).join(" ")}\n`),
  ]);
}

/** A table as word2vec binary, in chunks, with the C tool's line feed after each row. */
export function writeWord2vecBinary(
  table: Table,
  options: WriteVectorsOptions = {},
): Generator<Uint8Array> {
  return writeRows(table, options, (word, { buffer, byteOffset, byteLength }) => [
    UTF8.encode(`${word} `),
    new Uint8Array(buffer, byteOffset, byteLength),
    UTF8.encode("\n"),
  ]);
}

function* writeRows(
  { words, vectors: { columns, data } }: Table,
  { onSkip, signal, onProgress }: WriteVectorsOptions,
  encode: (word: string, vector: Float32Array) => Uint8Array[],
): Generator<Uint8Array> {
  const rows: number[] = [];
  for (const [row, word] of words.entries()) {
    if (WRITABLE_WORD.test(word)) rows.push(row);
    else if (onSkip) onSkip(word);
    else throw unwritable(word);
  }
  yield UTF8.encode(`${rows.length} ${columns}\n`);
  const chunkRows = Math.ceil(CHUNK_VALUES / columns);
  for (let done = 0; done < rows.length; done += chunkRows) {
    signal?.throwIfAborted();
    const chunk = rows.slice(done, done + chunkRows);
    yield concatenate(
      chunk.flatMap((row) => encode(words[row], data.subarray(row * columns, (row + 1) * columns))),
    );
    onProgress?.(done + chunk.length, rows.length);
  }
}

function unwritable(word: string): Error {
  const message = `word2vec files cannot hold the word ${JSON.stringify(word)}. Respell it, or pass onSkip to leave it out.`;
  return inputError("CLSTS_INVALID_VECTORS", message);
}

/** Nine digits identify any float32. Seven do for values that were read from shorter text. */
function formatFloat(value: number): string {
  const short = Number(value.toPrecision(7));
  return Math.fround(short) === value ? String(short) : value.toPrecision(9);
}
