import type { DictionaryEntry } from "@clsts/mapping";
import { openDictionary } from "../../input/dictionary.js";
import type { InputFlags } from "../../options/input.js";
import { refuseTableFlags } from "../../options/input.js";

export interface DictionaryFlags extends InputFlags {
  dictionary?: string[];
  test?: string;
}

export interface Dictionaries {
  entries: DictionaryEntry[];
  /** Lines that gave no entry. */
  skipped: number;
  test?: DictionaryEntry[];
}

/** With the two sides' `languages`, a header that names them chooses the columns. */
export async function readDictionaries(
  flags: DictionaryFlags,
  languages?: [string, string],
): Promise<Dictionaries> {
  if ((flags.dictionary ?? flags.test) === undefined)
    refuseTableFlags(flags, "the tables of --dictionary and --test");
  const read = (path: string) => openDictionary(path, flags, languages);
  const files = [];
  for (const path of flags.dictionary ?? []) files.push(await read(path));
  return {
    entries: files.flatMap(({ pairs }) => pairs),
    skipped: files.reduce((sum, { skipped }) => sum + skipped, 0),
    test: flags.test === undefined ? undefined : (await read(flags.test)).pairs,
  };
}
