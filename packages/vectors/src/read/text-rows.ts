import { invalidEncoding } from "@clsts/formats/internal";
import { invalidVectors } from "../errors.js";
import type { ByteReader } from "./byte-reader.js";
import { LONGEST_LINE } from "./limits.js";
import { scanNumbers } from "./scan-numbers.js";
import { splitRow } from "./split-row.js";
import { decodeWord } from "./table-builder.js";

const [TAB, SPACE] = [9, 32];

/** One character a byte, so that offsets in the text are offsets in the line. */
const BYTEWISE = new TextDecoder("latin1");

export interface TextLayout {
  dimensions: number;
  /** The byte that ends a line. */
  newline: number;
  /** The lines that come before the reader's position. */
  linesBefore: number;
}

/** Hands each line's word and numbers to `visit`, until it returns false. The vector is reused. */
export async function readTextRows(
  reader: ByteReader,
  { dimensions, newline, linesBefore }: TextLayout,
  visit: (word: string | undefined, vector: Float32Array) => boolean,
): Promise<void> {
  const vector = new Float32Array(dimensions);
  let isBeyondAscii = false;
  for (let number = linesBefore + 1; ; number++) {
    const line = bufferedLine(reader, newline) ?? (await nextLine(reader, newline, number));
    if (!line) return;
    if (line.every((byte) => byte <= SPACE)) continue;
    let wordStart = 0;
    let wordEnd = line.findIndex((byte) => byte === SPACE || byte === TAB);
    if (wordEnd < 1 || !scanNumbers(vector, line, wordEnd)) {
      [wordStart, wordEnd] = splitRow(
        vector,
        BYTEWISE.decode(line),
        `${reader.name}, line ${number},`,
      );
    }
    const bytes = line.subarray(wordStart, wordEnd);
    const word = decodeWord(bytes);
    if (word !== undefined) isBeyondAscii ||= word.length < bytes.length;
    else if (!isBeyondAscii || !isCutShort(bytes)) throw invalidEncoding(reader.name, number, {});
    if (!visit(word, vector)) return;
  }
}

/**
 * word2vec cuts a long word after so many bytes, even inside a character. A Windows-1252 "café"
 * looks the same, so this counts only in a file that has shown whole characters of UTF-8.
 */
function isCutShort(word: Uint8Array): boolean {
  return !new TextDecoder().decode(word, { stream: true }).includes("\ufffd");
}

function bufferedLine(reader: ByteReader, newline: number): Uint8Array | undefined {
  const { bytes, position } = reader;
  const end = bytes.indexOf(newline, position);
  if (end < 0 || end - position > LONGEST_LINE) return undefined;
  reader.position = end + 1;
  return bytes.subarray(position, end + 1);
}

/** The last line is given a line end if it has none. */
async function nextLine(reader: ByteReader, newline: number, number: number) {
  if ((await reader.distanceTo(newline, LONGEST_LINE)) >= 0) return bufferedLine(reader, newline);
  if (reader.available === 0) return undefined;
  if (reader.available > LONGEST_LINE) {
    const problem = `is longer than ${LONGEST_LINE} bytes. Put each word on a line of its own`;
    throw invalidVectors(`${reader.name}, line ${number},`, problem);
  }
  return Uint8Array.from([...(await reader.take(reader.available, "its last line")), newline]);
}
