import { createHash } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { openSource } from "@clsts/formats/node";

/** A hash of a file's bytes, or of a folder's files and their names. Moving either keeps it. */
export async function fingerprint(path: string): Promise<string> {
  const hash = createHash("sha256");
  if ((await stat(path)).isDirectory()) {
    for (const name of (await readdir(path)).sort()) {
      hash.update(JSON.stringify([name, await fingerprint(join(path, name))]));
    }
  } else {
    for await (const bytes of openSource(path).bytes) hash.update(bytes);
  }
  return hash.digest("hex");
}
