import { readFileSync } from "node:fs";
import { packUrl as germanUrl } from "@clsts/lang-de";
import { packUrl as englishUrl } from "@clsts/lang-en";
import { parsePack, VectorTable, writePack } from "@clsts/vectors";
import fc from "fast-check";
import { expect } from "vitest";
import { clsts } from "./command.js";

export const spanish = [
  "El perro duerme en el sofá",
  "Mañana lloverá en la ciudad, dice mi madre",
  "Los niños juegan al fútbol en el parque",
];
export const english = [
  "The dog is asleep on the couch",
  "It will rain in the city tomorrow, my mother says",
  "The children are playing football in the park",
];
/** In a language that has no pack. */
export const swahili = "Tulinunua gari jipya ili tuweze kwenda kwa marafiki zetu";

export function lines(texts: string[]): string {
  return texts.map((text) => `${text}\n`).join("");
}

/** The JSONL records of a run that has to succeed. */
export function records(args: string[], options: Parameters<typeof clsts>[1] = {}) {
  const { status, stdout, stderr } = clsts([...args, "--format", "jsonl"], options);
  expect(status, stderr).toBe(0);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A pack in which each word lies on its own axis. */
export function axisPack(language: string, words: string[], space = "axes"): Uint8Array {
  const size = words.length;
  const data = Float32Array.from({ length: size * size }, (_, cell) =>
    Number(cell % (size + 1) === 0),
  );
  const table = new VectorTable(words, { rows: size, columns: size, data });
  return writePack(table, { language, space, licence: "MIT", sources: [], bits: 8 });
}

/** Lines of words drawn from the commonest in a shipped pack. */
export function randomLines(language: "de" | "en", count: number): string {
  const pack = parsePack(readFileSync(language === "de" ? germanUrl : englishUrl));
  const word = fc.nat(3000).map((row) => pack.wordAt(row));
  const line = fc.array(word, { minLength: 3, maxLength: 12 }).map((words) => words.join(" "));
  return lines(fc.sample(line, { numRuns: count, seed: 1 }));
}
