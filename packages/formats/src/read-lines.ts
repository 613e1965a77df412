import { inputError } from "@clsts/errors";
import { type DecodeOptions, decodeText } from "./decoding/decode-text.js";
import { noText } from "./errors.js";
import type { Source } from "./source.js";

/** The most UTF-16 code units in one line, or in one CSV row. */
export const MAXIMUM_LINE_LENGTH = 10_000_000;

export interface Line {
  /** Counted from 1, blank lines included. */
  number: number;
  text: string;
}

/**
 * The source's lines, in batches so that the cost of awaiting is shared by many. LF, CRLF and CR
 * all end a line, and blank lines are kept.
 *
 * @throws `CLSTS_EMPTY_FILE` for nothing but white space, `CLSTS_LINE_TOO_LONG`, and as every reader
 * `CLSTS_BINARY_FILE`, `CLSTS_INVALID_GZIP`, `CLSTS_INVALID_ENCODING` or `CLSTS_UNKNOWN_ENCODING`.
 */
export function readLines(source: Source, options: DecodeOptions = {}): AsyncGenerator<Line[]> {
  return splitLines(source.name, decodeText(source, options));
}

/** As `readLines`, for text that is decoded already. */
export async function* splitLines(
  name: string,
  pieces: AsyncIterable<string>,
): AsyncGenerator<Line[]> {
  let count = 0;
  let unfinished = "";
  let afterReturn = false;
  let blank = true;

  function checkLength(text: string): void {
    if (text.length <= MAXIMUM_LINE_LENGTH) return;
    const limit = MAXIMUM_LINE_LENGTH.toLocaleString("en");
    const message = `${name}, line ${count + 1}: longer than the limit of ${limit} characters. Put one text on each line.`;
    throw inputError("CLSTS_LINE_TOO_LONG", message);
  }
  function numbered(text: string): Line {
    checkLength(text);
    // Files that were joined with `cat` keep their byte-order marks.
    return { number: ++count, text: text.startsWith("\ufeff") ? text.slice(1) : text };
  }

  for await (const piece of pieces) {
    if (piece === "") continue;
    const lineEnd = piece.includes("\r") ? /\r\n?|\n/ : "\n";
    const texts = piece.slice(afterReturn && piece.startsWith("\n") ? 1 : 0).split(lineEnd);
    afterReturn = piece.endsWith("\r");
    blank &&= piece.trim() === "";
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? "";
    if (texts.length > 0) yield texts.map(numbered);
    checkLength(unfinished);
  }
  if (blank) throw noText(name);
  const last = withoutEndOfFile(unfinished);
  if (last !== "") yield [numbered(last)];
}

/** DOS programs and Windows' `copy a+b` end a file with Ctrl-Z. */
export function withoutEndOfFile(text: string): string {
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}
