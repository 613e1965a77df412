import { type DecodeOptions, decodeText } from "../decoding/decode-text.js";
import { wholeChunks } from "../decoding/whole-file.js";
import { concatenate } from "../peek.js";
import { withoutEndOfFile } from "../read-lines.js";
import type { Source } from "../source.js";

export async function wholeBytes(source: Source): Promise<Uint8Array> {
  return concatenate(await wholeChunks(source));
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
