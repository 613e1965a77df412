// The files through which the builder and its Python training speak. Numbers are raw float32.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCutter, type TextRules } from "@clsts/text";
import type { Pack } from "@clsts/vectors";
import type { Translations } from "./texts/translations.js";
import type { Candidate } from "./words/tally.js";

/** Writes `TAG.words`, `TAG.f32` and `TAG.weights`, unless they are there. */
export async function writeAnchor(folder: string, pack: Pack): Promise<void> {
  const stem = join(folder, pack.language);
  if (existsSync(`${stem}.words`)) return;
  const { size, dimensions } = pack;
  const rows = Array.from({ length: size }, (_, row) => row);
  const vectors = new Float32Array(size * dimensions);
  for (const row of rows) pack.vectorAt(row, vectors.subarray(row * dimensions));
  await mkdir(folder, { recursive: true });
  await writeFile(`${stem}.f32`, vectors);
  await writeFile(`${stem}.weights`, Float32Array.from(rows.map((row) => pack.weightAt(row) ?? 1)));
  await writeFile(`${stem}.words`, rows.map((row) => pack.wordAt(row)).join("\n"));
}

export interface Lesson {
  readonly words: readonly Pick<Candidate, "form" | "spelling">[];
  readonly rules?: TextRules;
  readonly translations: readonly Translations[];
  readonly english: Pack;
}

/**
 * Writes `spellings.txt`, and `pairs/KIND.tsv` with the rows of each distinct pair's words: the
 * language's, a tab, then the English pack's. A word that has no row is -1.
 */
export async function writeLesson(folder: string, lesson: Lesson): Promise<void> {
  const { words, rules, translations, english } = lesson;
  const rows = new Map(words.map(({ form }, row) => [form, row]));
  const own = rowWriter(rules, (form) => rows.get(form) ?? -1);
  const other = rowWriter(english.rules, english.indexOf);
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, "pairs"), { recursive: true });
  await writeFile(join(folder, "spellings.txt"), words.map((word) => word.spelling).join("\n"));
  for (const kind of new Set(translations.map(({ kind }) => kind))) {
    const pairs = translations.filter((each) => each.kind === kind).flatMap(({ pairs }) => pairs);
    const lines = new Set(pairs.map(([source, text]) => `${own(text)}\t${other(source)}`));
    await writeFile(join(folder, "pairs", `${kind}.tsv`), [...lines].join("\n"));
  }
}

function rowWriter(rules: TextRules | undefined, rowOf: (form: string) => number) {
  const cut = createCutter(rules, rowOf);
  return (text: string): string =>
    cut(text)
      .map(({ form }) => rowOf(form))
      .join(" ");
}

export interface Trained {
  /** A row for each word. */
  readonly vectors: Float32Array;
  readonly weights: Float32Array;
}

export async function readTrained(folder: string): Promise<Trained> {
  // The copy starts its own buffer, as a small file's bytes may not.
  const read = async (name: string) =>
    new Float32Array(new Uint8Array(await readFile(join(folder, name))).buffer);
  return { vectors: await read("vectors.f32"), weights: await read("weights.f32") };
}
