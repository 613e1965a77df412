import { statSync } from "node:fs";
import { readDictionary, readTable } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import { warn } from "../output/messages.js";
import { headingsOfLanguages } from "./language-columns.js";

/** Without `--columns`, a header that names the two `languages` chooses the columns. */
export async function openDictionary(
  path: string,
  flags: InputFlags,
  languages?: [source: string, target: string],
) {
  const { encoding, delimiter, header, columns: given } = flags;
  if (given && given.length !== 2) {
    throw usageError("A dictionary has two columns. Give both, such as --columns 2,1.");
  }
  const columns = given
    ? ([given[0], given[1]] as const)
    : languages && (await columnsOfLanguages(path, languages, flags));
  const source = openSource(path);
  const options = { encoding, delimiter, header, columns, onWarning: warn };
  return { ...(await readDictionary(source, options)), name: source.name };
}

/** The columns that a header names for two languages, by tag or by name, if it does. */
async function columnsOfLanguages(
  path: string,
  tags: readonly [source: string, target: string],
  { encoding, delimiter, header }: InputFlags,
): Promise<readonly [string, string] | undefined> {
  // A pipe cannot be read twice.
  if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const table = await readTable(openSource(path), { encoding, delimiter, header });
  await table.close();
  return headingsOfLanguages(table.header ?? [], tags);
}
