import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { fetchCondaPackage } from "../fetch.js";
import type { Counted } from "./tally.js";

/** wordfreq has one list for these. */
const SERBO_CROATIAN = ["bs", "hr", "sr"];

/** The words of wordfreq's longest list for a language, commonest first, or none. */
export async function readWordfreq(language: string, cache: string): Promise<Counted[]> {
  const folder = join(await fetchCondaPackage(cache, "wordfreq", "3.1.1"), "wordfreq", "data");
  const ending = `_${SERBO_CROATIAN.includes(language) ? "sh" : language}.msgpack.gz`;
  // "large" sorts before "small".
  const list = (await readdir(folder)).sort().find((name) => name.endsWith(ending));
  return list ? parseWordfreq(await readFile(join(folder, list))) : [];
}

/** The file is a header and then lists of words, each a centibel rarer than the last. */
export function parseWordfreq(gzipped: Uint8Array): Counted[] {
  const [, ...bands] = decode(gunzipSync(gzipped)) as [unknown, ...string[][]];
  return bands.flatMap((words, centibels) =>
    words.map((word): Counted => [word, 10 ** (-centibels / 100)]),
  );
}
