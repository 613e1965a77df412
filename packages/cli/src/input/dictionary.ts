import { readDictionary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../errors.js";
import { type InputFlags, readingOptions } from "../options/input.js";

/** Without `--columns`, the two `languages` help to choose the columns. */
export async function openDictionary(
  path: string,
  flags: InputFlags,
  [from, to]: [source?: string, target?: string] = [],
) {
  if (flags.columns && flags.columns.length !== 2) {
    throw usageError("A dictionary has two columns. Give both, such as --columns 2,1.");
  }
  const source = openSource(path);
  const dictionary = await readDictionary(source, readingOptions({ ...flags, from, to }));
  return { ...dictionary, name: source.name };
}
