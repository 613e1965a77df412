import { type DecodeOptions, decodeText } from "../decode-text.js";
import { decompress } from "../decompress.js";
import { formatError } from "../errors.js";
import { markedEncoding, unmarkedUtf16 } from "../guess-encoding.js";
import { concatenate } from "../peek.js";
import type { Source } from "../source.js";
import { declaredEncoding } from "./declared-encoding.js";

const MAXIMUM_MEGABYTES = 200;

/** Offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A decoded file that remembers its bytes. */
export interface WholeText {
  name: string;
  text: string;
  /** The line of an offset, counted from 1. */
  lineAt(offset: number): number;
  /** The offset of a line; past the last one, the text's length. */
  startOfLine(line: number): number;
  /** An error that names the file and the line of an offset. */
  fault(offset: number, problem: string): Error;
  /** The file's own bytes, inflated, less some spans. These come in order and may overlap. */
  without(spans: Span[]): Uint8Array;
}

export async function readWholeText(source: Source, options: DecodeOptions): Promise<WholeText> {
  const { name } = source;
  const bytes = await gatherBytes(source);
  const head = bytes.subarray(0, 4096);
  const marked = markedEncoding(head);
  const encoding =
    options.encoding ?? marked ?? unmarkedUtf16(head) ?? declaredEncoding(name, bytes, options);
  let text = "";
  for await (const piece of decodeText({ name, bytes: [bytes] }, { ...options, encoding })) {
    text += piece;
  }
  if (text.trim() === "") {
    throw formatError("CLSTS_EMPTY_FILE", `${name} is empty: it holds no text.`);
  }

  const starts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  function lineAt(offset: number): number {
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (starts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function without(spans: Span[]): Uint8Array {
    const markLength = marked === undefined ? 0 : marked === "utf-8" ? 3 : 2;
    const advance = byteCursor(bytes.subarray(markLength), text, marked ?? encoding);
    const kept: Uint8Array[] = [];
    let resume = 0;
    for (const { start, end } of spans) {
      kept.push(bytes.subarray(resume, markLength + advance(start)));
      resume = markLength + advance(end);
    }
    return concatenate([...kept, bytes.subarray(resume)]);
  }

  return {
    name,
    text,
    lineAt,
    startOfLine: (line) => starts[line - 1] ?? text.length,
    fault: (offset, problem) =>
      formatError("CLSTS_INVALID_TRANSLATIONS", `${name}, line ${lineAt(offset)}: ${problem}`),
    without,
  };
}

async function gatherBytes(source: Source): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of decompress(source)) {
    length += chunk.length;
    if (length > MAXIMUM_MEGABYTES * 1e6) {
      const message = `${source.name} is larger than the limit of ${MAXIMUM_MEGABYTES} MB. Split it into smaller files.`;
      throw formatError("CLSTS_FILE_TOO_LARGE", message);
    }
    chunks.push(chunk);
  }
  return concatenate(chunks);
}

/** Turns offsets in the text into offsets in its bytes. It never moves back. */
function byteCursor(bytes: Uint8Array, text: string, label = "utf-8"): (offset: number) => number {
  const decoder = new TextDecoder(label, { ignoreBOM: true });
  const encoder = new TextEncoder();
  let [characters, position] = [0, 0];
  return (offset) => {
    if (offset <= characters) return position;
    if (bytes.length === text.length) position = offset;
    else if (decoder.encoding.startsWith("utf-16")) position = 2 * offset;
    else if (decoder.encoding === "utf-8") {
      position += encoder.encode(text.slice(characters, offset)).length;
    } else {
      // There is no encoder for Shift JIS and its like, so the bytes are counted by decoding them.
      while (characters < offset && position < bytes.length) {
        characters += decoder.decode(bytes.subarray(position, ++position), { stream: true }).length;
      }
    }
    characters = offset;
    return position;
  };
}
