import type { DecodeOptions } from "../../decoding/decode-text.js";
import { wholeChunks } from "../../decoding/whole-file.js";
import type { Source } from "../../source.js";
import type { Span } from "../../span.js";
import { cutOut } from "./byte-cursor.js";
import { openText, type TextStream } from "./text-stream.js";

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
export async function openWholeText(source: Source, options: DecodeOptions): Promise<TextStream> {
  return openText({ name: source.name, bytes: await wholeChunks(source) }, options, Infinity);
}
