// Android merges the files of a values folder, so each language may spread its keys differently.
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { LocaleEntry, LocaleFile } from "@clsts/formats";
import { unlessBroken } from "./broken-file.js";

/** The messages of the other files in a file's values folder. */
export async function messagesBeside(
  file: string,
  read: (file: string) => Promise<LocaleFile | undefined>,
): Promise<LocaleEntry[]> {
  const folder = dirname(file);
  if (!/^values(?:-|$)/.test(basename(folder))) return [];
  const messages: LocaleEntry[][] = [];
  for (const name of readdirSync(folder)) {
    if (!name.endsWith(".xml") || name === basename(file)) continue;
    messages.push((await unlessBroken(() => read(join(folder, name))))?.entries ?? []);
  }
  return messages.flat();
}

/** The sources that one file of a translation answers for: those that it holds, and its original's that no other does. */
export function sourcesFor(
  sources: { own: LocaleEntry[]; beside: LocaleEntry[] },
  targets: { own: LocaleEntry[]; beside: LocaleEntry[] },
): LocaleEntry[] {
  const [original, here, elsewhere] = [sources.own, targets.own, targets.beside].map(
    (entries) => new Set(entries.map(resourceOf)),
  );
  const stays = (name: string) => here.has(name) || !elsewhere.has(name);
  const came = (name: string) => here.has(name) && !original.has(name);
  return [
    ...sources.own.filter((entry) => stays(resourceOf(entry))),
    ...sources.beside.filter((entry) => came(resourceOf(entry))),
  ];
}

/** A string and a plural may share a name. */
function resourceOf({ key, plural }: LocaleEntry): string {
  return plural ? `plurals/${plural.key}` : key;
}
