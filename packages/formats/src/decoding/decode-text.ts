import { inputError } from "../errors.js";
import { peekBytes } from "../peek.js";
import type { Source } from "../source.js";
import { binaryKind } from "./binary-kind.js";
import { decompress } from "./decompress.js";
import {
  isPlausiblyWindows1252,
  markedEncoding,
  SAMPLE_BYTES,
  unmarkedUtf16,
} from "./guess-encoding.js";

export interface DecodeOptions {
  /** A WHATWG label such as `windows-1251`. Found from the bytes when left out. */
  encoding?: string;
  /** Is told of each guess, and of what is skipped. */
  onWarning?: (message: string) => void;
}

/** Is told the encoding before any text beyond ASCII is given. */
type EncodingListener = (encoding: string) => void;

/**
 * The source as pieces of text: inflated, decoded, and without its byte-order mark.
 * Bytes that are not valid in the encoding are an error, never a replacement character.
 */
export async function* decodeText(
  source: Source,
  { encoding, onWarning }: DecodeOptions = {},
  onEncoding?: EncodingListener,
): AsyncGenerator<string> {
  const { name } = source;
  const given = encoding === undefined ? undefined : canonicalEncoding(encoding);
  const { head, all, close } = await peekBytes(decompress(source), 4096);
  try {
    const binary = binaryKind(head);
    if (binary) {
      const message = `${name} is ${binary.kind}, which cannot be read as text. ${binary.remedy}`;
      throw inputError("CLSTS_BINARY_FILE", message);
    }
    const marked = markedEncoding(head);
    if (marked && given && marked !== given) {
      onWarning?.(`${name} is marked as ${marked}, so it is read as that and not as ${given}.`);
    }
    const known = marked ?? given ?? unmarkedUtf16(head);
    if (!known?.startsWith("utf-16") && head.includes(0)) throw notText(name);

    const reading = new Reading(name, onEncoding);
    yield* known ? reading.decode(all, known) : decodeUnmarked(all, reading, onWarning);
  } finally {
    await close();
  }
}

/** ASCII reads the same either way, so the choice waits for the first byte beyond it. */
async function* decodeUnmarked(
  chunks: AsyncGenerator<Uint8Array>,
  reading: Reading,
  onWarning: DecodeOptions["onWarning"],
): AsyncGenerator<string> {
  let undecided: Uint8Array | undefined;
  async function* ascii() {
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      const end = next.value.findIndex((byte) => byte > 0x7f);
      if (end >= 0) undecided = next.value.subarray(end);
      yield end < 0 ? next.value : next.value.subarray(0, end);
      if (undecided) return;
    }
  }
  async function* remainder() {
    if (undecided) yield undecided;
    yield* chunks;
  }

  yield* reading.decode(ascii(), "utf-8");
  const { head, all } = await peekBytes(remainder(), SAMPLE_BYTES);
  const western = isPlausiblyWindows1252(head);
  if (western) {
    onWarning?.(
      `${reading.place()}: not UTF-8, so the file is read as Windows-1252. ` +
        "If it is in another encoding, name that with --encoding.",
    );
  }
  yield* reading.decode(all, western ? "windows-1252" : "utf-8");
}

/** Decodes a file part by part, and knows which line it has reached. */
class Reading {
  readonly #name: string;
  readonly #onEncoding?: EncodingListener;
  #line = 1;
  #afterReturn = false;
  #started = false;

  constructor(name: string, onEncoding?: EncodingListener) {
    this.#onEncoding = onEncoding;
    this.#name = name;
  }

  place(): string {
    return `${this.#name}, line ${this.#line}`;
  }

  async *decode(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
    this.#onEncoding?.(encoding);
    // The strict decoder says whether the bytes are valid; only the lenient one can say where not.
    const strict = new TextDecoder(encoding, { fatal: true });
    // Past the start of the file U+FEFF is a character, which offsets count.
    const lenient = new TextDecoder(encoding, { ignoreBOM: this.#started });
    const step = (chunk?: Uint8Array) => {
      const options = { stream: chunk !== undefined };
      const text = lenient.decode(chunk, options);
      try {
        strict.decode(chunk, options);
      } catch (error) {
        this.#advance(text.split("\ufffd", 1)[0]);
        const message =
          `${this.place()}: the bytes are not valid ${encoding}. Name the file's encoding ` +
          "with --encoding (such as windows-1251 or shift_jis), or save it as UTF-8.";
        throw inputError("CLSTS_INVALID_ENCODING", message, error);
      }
      if (text.includes("\0")) {
        this.#advance(text.split("\0", 1)[0]);
        throw notText(this.place());
      }
      this.#advance(text);
      return text;
    };
    for await (const chunk of chunks) yield step(chunk);
    yield step();
  }

  #advance(text: string): void {
    if (text === "") return;
    this.#started = true;
    this.#line += text.match(/\r\n?|\n/g)?.length ?? 0;
    if (this.#afterReturn && text.startsWith("\n")) this.#line--;
    this.#afterReturn = text.endsWith("\r");
  }
}

function canonicalEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (error) {
    const message =
      `"${label}" is not a known encoding. ` +
      "Give --encoding a name such as utf-8, utf-16le, windows-1252 or shift_jis.";
    throw inputError("CLSTS_UNKNOWN_ENCODING", message, error);
  }
}

function notText(place: string): Error {
  const message = `${place} holds a NUL byte, which text never does. Remove any such bytes, or if the file is UTF-16, pass --encoding utf-16le or utf-16be.`;
  return inputError("CLSTS_BINARY_FILE", message);
}
