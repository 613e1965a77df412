import { statSync } from "node:fs";
import { readTable } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { fold } from "@clsts/text";
import type { InputFlags } from "../options/groups.js";

/** The columns that a header names for two languages, by tag or by name, if it does. */
export async function columnsOfLanguages(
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

/** As `columnsOfLanguages`, for a header that has been read. */
export function headingsOfLanguages(
  header: readonly string[],
  tags: readonly [source: string, target: string],
): readonly [string, string] | undefined {
  const [source, target] = tags.map((tag) => {
    const labels = labelsOf(tag).map(fold);
    return header.find((name) => labels.includes(fold(name)));
  });
  return source && target && source !== target ? [source, target] : undefined;
}

/** A tag, its language's code, and that language's name in English and in itself. */
function labelsOf(tag: string): string[] {
  const [code] = tag.split(/[-_]/);
  if (!/^[a-z]{2,3}$/i.test(code)) return [tag];
  const nameIn = (locale: string) =>
    new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;
  return [tag, code, nameIn("en"), nameIn(code)];
}
