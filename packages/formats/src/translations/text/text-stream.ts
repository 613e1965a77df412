import { inputError } from "@clsts/errors";
import {
  canonicalEncoding,
  type DecodeOptions,
  decodeText,
  markedEncoding,
} from "../../decoding/decode-text.js";
import { decompress } from "../../decoding/decompress.js";
import { noText } from "../../errors.js";
import { peek, peekBytes } from "../../peek.js";
import type { Source } from "../../source.js";
import { ByteCursor } from "./byte-cursor.js";
import { declaredEncoding } from "./declared-encoding.js";
import { LineStarts } from "./line-starts.js";

/** A file that is decoded as it is read, and remembers its bytes and lines until told not to. */
export interface TextStream {
  name: string;
  /** How many characters may be read ahead to learn what the file holds. */
  lookahead: number;
  /** The start of the text, which `pieces` gives as well. */
  head: string;
  pieces: AsyncIterable<string>;
  bytes: ByteCursor;
  lines: LineStarts;
  /** An error that names the file and the line of an offset, and has that `line`. */
  fault(offset: number, problem: string): Error;
  close(): Promise<unknown>;
}

export interface TextOptions extends DecodeOptions {
  /** Whether a file of nothing but white space is no error. */
  mayBeEmpty?: boolean;
}

export async function openText(
  source: Source,
  options: TextOptions,
  lookahead: number,
): Promise<TextStream> {
  const { name } = source;
  const raw = await peekBytes(decompress(source), lookahead);
  try {
    const marked = markedEncoding(raw.head);
    const encoding = options.encoding ?? marked ?? declaredEncoding(name, raw.head);
    const bytes = new ByteCursor(marked ?? canonicalEncoding(encoding), marked !== undefined);
    const lines = new LineStarts();
    const decoded = decodeText(
      { name, bytes: tap(raw.all, (chunk) => bytes.add(chunk)) },
      { ...options, encoding },
    );
    const pieces = tap(withWholeLineEnds(decoded), (piece) => lines.add(piece));
    const text = await peek(pieces, lookahead);
    const head = text.head.join("");
    if (!options.mayBeEmpty && head.length < lookahead && head.trim() === "") throw noText(name);
    function fault(offset: number, problem: string): Error {
      const line = lines.lineAt(offset);
      const message = `${name}, line ${line}: ${problem}`;
      return Object.assign(inputError("CLSTS_INVALID_TRANSLATIONS", message), { line });
    }
    return { name, lookahead, head, pieces: text.all, bytes, lines, fault, close: text.close };
  } catch (error) {
    await raw.close();
    throw error;
  }
}

async function* tap<Item>(items: AsyncIterable<Item>, see: (item: Item) => void) {
  for await (const item of items) {
    see(item);
    yield item;
  }
}

async function* withWholeLineEnds(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const piece of pieces) {
    const text = held + piece;
    held = text.endsWith("\r") ? "\r" : "";
    yield held ? text.slice(0, -1) : text;
  }
  if (held) yield held;
}
