import type { DecodeOptions } from "../../decoding/decode-text.js";
import { decompress } from "../../decoding/decompress.js";
import { inputError } from "../../errors.js";
import type { Source } from "../../source.js";
import { cutOut, type Span } from "./byte-cursor.js";
import { openText, type TextStream } from "./text-stream.js";

const MAXIMUM_MEGABYTES = 200;

/** A decoded file that remembers its bytes. */
export interface WholeText extends Pick<TextStream, "name" | "fault"> {
  text: string;
  /** The line of an offset, counted from 1. */
  lineAt(offset: number): number;
  /** The offset of a line; past the last one, the text's length. */
  startOfLine(line: number): number;
  /** The file's own bytes, inflated, less some spans. These come in order and may overlap. */
  without(spans: Span[]): Uint8Array;
}

export async function readWholeText(source: Source, options: DecodeOptions): Promise<WholeText> {
  const { name, head, bytes, lines, fault } = await openWholeText(source, options);
  function without(spans: Span[]): Uint8Array {
    const cursor = bytes.fork();
    const ranges = spans.map((span) => cursor.rangeOf(span));
    return cutOut(cursor.takeRest(), ranges);
  }
  return {
    name,
    text: head,
    lineAt: (offset) => lines.lineAt(offset),
    startOfLine: (line) => lines.startOf(line),
    fault,
    without,
  };
}

/** A stream that has been read ahead to its end. */
export function openWholeText(source: Source, options: DecodeOptions): Promise<TextStream> {
  return openText({ name: source.name, bytes: withinLimit(source) }, options, Infinity);
}

async function* withinLimit(source: Source): AsyncGenerator<Uint8Array> {
  let length = 0;
  for await (const chunk of decompress(source)) {
    length += chunk.length;
    if (length > MAXIMUM_MEGABYTES * 1e6) {
      const message = `${source.name} is larger than the limit of ${MAXIMUM_MEGABYTES} MB. Split it into smaller files.`;
      throw inputError("CLSTS_FILE_TOO_LARGE", message);
    }
    yield chunk;
  }
}
