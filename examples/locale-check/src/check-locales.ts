import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { checkEntries, type Problem, pairByKey } from "@clsts/check";
import { type LocaleEntry, readLocale } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { chooseEncoders, hasPack } from "@clsts/languages";

export interface Report {
  readonly file: string;
  readonly line: number;
  readonly key: string;
  readonly problem: Problem;
  readonly reason: string;
}

interface Locale {
  readonly file: string;
  readonly language: string;
  readonly entries: readonly LocaleEntry[];
}

/** Checks each `TAG.json` in `folder` against that of `sourceLanguage`. */
export async function* checkLocales(
  folder: string,
  sourceLanguage: string,
): AsyncGenerator<Report> {
  const sourceName = `${sourceLanguage}.json`;
  const source = await openLocale(join(folder, sourceName));
  const names = (await readdir(folder)).filter(
    (name) => name.endsWith(".json") && name !== sourceName,
  );
  // A wrong folder must not pass as a clean one.
  if (names.length === 0) throw new Error(`${folder} has no translation beside ${sourceName}.`);
  for (const name of names.sort()) yield* checkLocale(source, await openLocale(join(folder, name)));
}

async function openLocale(file: string): Promise<Locale> {
  const { entries } = await readLocale(openSource(file), { onWarning: console.warn });
  return { file, language: basename(file, ".json").replaceAll("_", "-"), entries };
}

async function* checkLocale(source: Locale, target: Locale): AsyncGenerator<Report> {
  const languages = { from: source.language, to: target.language };
  const hasPacks = hasPack(source.language) && hasPack(target.language);
  if (!hasPacks) console.warn(`${target.file}: meaning is not judged, for want of a pack.`);
  const encoders = hasPacks
    ? await chooseEncoders(sideOf(source), sideOf(target), languages)
    : undefined;

  const entries = pairByKey(source.entries, target.entries, target.language);
  const findings = checkEntries(entries, { ...languages, encoders });
  for await (const { entry, problem, reason } of findings) {
    // A missing message has no line of its own.
    yield { file: target.file, line: entry.line ?? 1, key: entry.id, problem, reason };
  }
}

function sideOf({ file, entries }: Locale) {
  return { name: file, texts: entries.map(({ text }) => text) };
}
