import { readFileSync } from "node:fs";
import { failToRead } from "../errors.js";
import { type Pack, parsePack } from "../pack.js";

/** Opens the pack at a path or a `file:` URL. */
export async function readPack(path: string | URL): Promise<Pack> {
  const name = String(path);
  return parsePack(readBytes(path, name), name);
}

/** Starting the thread pool takes longer than this blocks, and so does the checksum that follows. */
function readBytes(path: string | URL, name: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    return failToRead(name, error);
  }
}
