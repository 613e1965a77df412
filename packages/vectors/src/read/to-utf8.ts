import type { DecodeOptions, Source } from "@clsts/formats";
import { decodeText } from "@clsts/formats/internal";
import type { ByteReader } from "./byte-reader.js";

/** The rest of a text file, in the UTF-8 that the parsers read. */
export function toUtf8(reader: ByteReader, options: DecodeOptions): Source {
  const { name } = reader;
  async function* encode() {
    const encoder = new TextEncoder();
    const pieces = decodeText({ name, bytes: reader.rest() }, options);
    for await (const text of pieces) yield encoder.encode(text);
  }
  return { name, bytes: encode() };
}
