import { inputError } from "@clsts/errors";
import { peekBytes } from "../peek.js";
import type { Source } from "../source.js";
import { binaryKind } from "./binary-kind.js";
import { decompress } from "./decompress.js";
import { invalidEncoding } from "./invalid-encoding.js";

export interface DecodeOptions {
  /** A WHATWG label such as `windows-1251`. By default what the file declares, or else UTF-8. */
  encoding?: string;
  /** The tags of the text's languages. An error names the encodings that are usual for them. */
  languages?: readonly (string | undefined)[];
  /** Is told of each guess, and of what is skipped. */
  onWarning?: (message: string) => void;
}

/**
 * The source as pieces of text: inflated, decoded, and without its byte-order mark.
 * Bytes that are not valid in the encoding are an error, never a replacement character.
 */
export async function* decodeText(
  source: Source,
  options: DecodeOptions = {},
): AsyncGenerator<string> {
  const { name } = source;
  const given = canonicalEncoding(options.encoding);
  const { head, all, close } = await peekBytes(decompress(source), 4096);
  try {
    const binary = binaryKind(head);
    if (binary) {
      const message = `${name} is ${binary.kind}, which cannot be read as text. ${binary.remedy}`;
      throw inputError("CLSTS_BINARY_FILE", message);
    }
    const encoding = markedEncoding(head) ?? given;
    if (options.encoding !== undefined && encoding !== given) {
      options.onWarning?.(
        `${name} is marked as ${encoding}, so it is read as that and not as ${given}.`,
      );
    }
    if (!encoding.startsWith("utf-16") && head.includes(0)) throw notText(name);
    yield* decodeStrictly({ name, bytes: all }, { ...options, encoding });
  } finally {
    await close();
  }
}

/** The encoding that a byte-order mark declares. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return undefined;
}

/** The standard's name for a label, such as `windows-1251` for `cp1251`. */
export function canonicalEncoding(label = "utf-8"): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (error) {
    const message =
      `"${label}" is not a known encoding. ` +
      "Give --encoding a name such as utf-8, utf-16le, windows-1252 or shift_jis.";
    throw inputError("CLSTS_UNKNOWN_ENCODING", message, error);
  }
}

async function* decodeStrictly({ name, bytes }: Source, options: DecodeOptions) {
  const decoder = new TextDecoder(options.encoding, { fatal: true });
  let line = 1;
  let afterReturn = false;

  function countLines(text: string): void {
    if (text === "") return;
    line += countLineEnds(text);
    if (afterReturn && text.startsWith("\n")) line--;
    afterReturn = text.endsWith("\r");
  }

  function decode(chunk?: Uint8Array): string {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      // Only a lenient decoder shows where the fault is. The chunk may start inside a character.
      const marred = new TextDecoder(options.encoding).decode(chunk, { stream: true });
      countLines(/^\ufffd{0,3}([^\ufffd]*)\ufffd/.exec(marred)?.[1] ?? "");
      throw invalidEncoding(name, line, options);
    }
    const nul = text.indexOf("\0");
    countLines(nul < 0 ? text : text.slice(0, nul));
    if (nul >= 0) throw notText(`${name}, line ${line}`);
    return text;
  }

  for await (const chunk of bytes) yield decode(chunk);
  yield decode();
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", at + 1)) {
    if (text[at + 1] !== "\n") count++;
  }
  return count;
}

function notText(place: string): Error {
  const message = `${place} holds a NUL byte, which text never does. Remove any such bytes, or if the file is UTF-16, pass --encoding utf-16le or utf-16be.`;
  return inputError("CLSTS_BINARY_FILE", message);
}
