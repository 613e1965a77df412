import { wholeChunks } from "../../decoding/whole-file.js";
import type { Source } from "../../source.js";
import type { Span } from "../../span.js";
import { cutOut } from "./byte-cursor.js";
import { openText, type TextOptions, type TextStream } from "./text-stream.js";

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

export async function readWholeText(source: Source, options: TextOptions): Promise<WholeText> {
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
export async function openWholeText(source: Source, options: TextOptions): Promise<TextStream> {
  return openText({ name: source.name, bytes: await wholeChunks(source) }, options, Infinity);
}

/** A span with its indentation and its line end, if nothing else is on its lines. */
export function wholeLines(file: WholeText, span: Span): Span {
  let { start, end } = span;
  const isBlank = (at: number) => file.text[at] === " " || file.text[at] === "\t";
  while (isBlank(start - 1)) start--;
  while (isBlank(end)) end++;
  const isAlone =
    start === file.startOfLine(file.lineAt(start)) && /^[\r\n]?$/.test(file.text.charAt(end));
  return isAlone ? { start, end: file.startOfLine(file.lineAt(end) + 1) } : span;
}

/** For a parser that does not end a line at a lone carriage return. Offsets stay the same. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n");
}
