import type { DecodeOptions, Source } from "@clsts/formats";
import { decodeText } from "@clsts/formats/internal";
import type { ByteReader } from "./byte-reader.js";

const SAMPLE_BYTES = 1024;

/** Without a mark, UTF-16 shows in the zero byte beside each character of a number. */
export function isUtf16(head: Uint8Array): boolean {
  const start = String.fromCharCode(...head.subarray(0, SAMPLE_BYTES));
  return /^(\xff\xfe[^\0]|\xfe\xff)|\d\0[.,]\0\d\0/.test(start);
}

/** Whether most of what is beyond ASCII is not UTF-8. A few words cut in mid-character are usual. */
export function isLegacyText(head: Uint8Array): boolean {
  const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const text = new TextDecoder().decode(head, { stream: true });
  const written = count(new TextDecoder("latin1").decode(head), /\xef\xbf\xbd/g);
  const invalid = count(text, /\ufffd/g) - written;
  return 2 * invalid > count(text, /\P{ASCII}/gu);
}

/** The rest of a text file, in UTF-8. */
export function toUtf8(reader: ByteReader, options: DecodeOptions = {}): Source {
  const { name } = reader;
  async function* encode() {
    const encoder = new TextEncoder();
    const pieces = decodeText({ name, bytes: reader.rest() }, options);
    for await (const text of pieces) yield encoder.encode(text);
  }
  return { name, bytes: encode() };
}
