import { createEncoder } from "@clsts/scorers";
import { parsePack, VectorTable, writePack } from "@clsts/vectors";
import { random } from "./texts.js";

const DIMENSIONS = 16;
const WORDS = {
  en: "the dog cat sleeps eats fish bread river old boat crosses baker sells warm".split(" "),
  de: "der hund katze schläft frisst fisch brot fluss alte boot quert bäcker verkauft warmes".split(
    " ",
  ),
};

/** The same seed gives a word and its translation the same vector. */
export function tinyEncoder(language: "en" | "de", { space = "tiny", seed = 1 } = {}) {
  const words = WORDS[language];
  const next = random(seed);
  const data = Float32Array.from({ length: words.length * DIMENSIONS }, () => next() - 0.5);
  const table = new VectorTable(words, { rows: words.length, columns: DIMENSIONS, data });
  const bytes = writePack(table, { language, space, licence: "MIT", sources: [], bits: 8 });
  return createEncoder(parsePack(bytes));
}

/** Random sentences, with blanks and with numbers that no pack has. */
export function sentences(language: "en" | "de", count: number): string[] {
  const next = random(count);
  const words = [...WORDS[language], "1984", "2001"];
  const word = () => words[Math.floor(next() * words.length)];
  return Array.from({ length: count }, () =>
    Array.from({ length: Math.floor(next() * 7) }, word).join(" "),
  );
}
