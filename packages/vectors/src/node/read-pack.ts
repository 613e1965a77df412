import { readFile } from "node:fs/promises";
import { failToRead } from "../errors.js";
import { type Pack, parsePack } from "../pack.js";

/** Opens the pack at a path or a `file:` URL. */
export async function readPack(path: string | URL): Promise<Pack> {
  const name = String(path);
  return parsePack(await readFile(path).catch((error) => failToRead(name, error)), name);
}
