import { readFileSync } from "node:fs";
import { decompress } from "@clsts/formats/internal";
import { failToRead } from "../errors.js";
import { type Pack, parsePack } from "../pack/pack.js";

/**
 * Opens the pack at a path or a `file:` URL. It may be gzip. Throws as `parsePack` does, and
 * `CLSTS_UNREADABLE_FILE`.
 */
export async function readPack(path: string | URL): Promise<Pack> {
  const name = String(path);
  const bytes = readBytes(path, name);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return parsePack(isGzip ? await inflate(bytes, name) : bytes, name);
}

async function inflate(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of decompress({ name, bytes: [bytes] })) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Starting the thread pool takes longer than this blocks, and so does the checksum that follows. */
function readBytes(path: string | URL, name: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    return failToRead(name, error);
  }
}
