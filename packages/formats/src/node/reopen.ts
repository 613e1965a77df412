import { wholeChunks } from "../decoding/whole-file.js";
import type { Source } from "../source.js";
import { examine } from "./file-identity.js";
import { openSource } from "./open-source.js";

/** A way to read a path more than once. A pipe gives its bytes only once, so they are held. */
export async function reopener(path: string): Promise<() => Source> {
  const isFile = path !== "-" && path !== "/dev/stdin" && examine(path)?.isFile();
  if (isFile) return () => openSource(path);
  const source = openSource(path);
  const bytes = await wholeChunks(source);
  return () => ({ name: source.name, bytes });
}
