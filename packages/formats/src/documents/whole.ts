import { type DecodeOptions, decodeText } from "../decoding/decode-text.js";
import { decompress } from "../decoding/decompress.js";
import { inputError } from "../errors.js";
import { concatenate } from "../peek.js";
import { withoutEndOfFile } from "../read-lines.js";
import type { Source } from "../source.js";

/** A document is held whole. This also bounds what gzip or a DOCX part may inflate to. */
export const MAXIMUM_DOCUMENT_BYTES = 200_000_000;

export async function wholeBytes(source: Source): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of decompress(source)) {
    size += chunk.length;
    if (size > MAXIMUM_DOCUMENT_BYTES) throw tooLarge(source.name);
    chunks.push(chunk);
  }
  return concatenate(chunks);
}

export async function wholeText(
  name: string,
  bytes: Uint8Array,
  options: DecodeOptions,
): Promise<string> {
  let text = "";
  for await (const piece of decodeText({ name, bytes: [bytes] }, options)) text += piece;
  return withoutEndOfFile(text);
}

export function tooLarge(name: string): Error {
  const message = `${name} unpacks to more than ${MAXIMUM_DOCUMENT_BYTES / 1e6} MB, the limit for a document. Split it into several files.`;
  return inputError("CLSTS_FILE_TOO_LARGE", message);
}

export function noText(name: string): Error {
  return inputError("CLSTS_EMPTY_FILE", `${name} is empty: it holds no text.`);
}
