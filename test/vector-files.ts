import { openPack } from "@clsts/languages/node";
import { randomVectors, rotated } from "../packages/mapping/test/spaces.js";
import { lines } from "./samples.js";

function word2vec(words: string[], vectorAt: (row: number) => Iterable<number>): string {
  const rows = words.map((word, row) => [word, ...vectorAt(row)].join(" "));
  return lines([`${words.length} ${[...vectorAt(0)].length}`, ...rows]);
}

const numbers = Array.from({ length: 200 }, (_, row) => row);
const vectors = randomVectors(numbers.length, 12, 1);
const fileOf = (prefix: string, { columns, data }: typeof vectors) =>
  word2vec(
    numbers.map((row) => prefix + row),
    (row) => data.subarray(row * columns, (row + 1) * columns),
  );
const dictionaryOf = (rows: number[]) => lines(rows.map((row) => `a${row}\tb${row}`));

/** Two languages in which a0 means b0, and so on, with a dictionary of each half of their words. */
export const vectorFiles = {
  "a.vec": fileOf("a", vectors),
  "b.vec": fileOf("b", rotated(vectors, 2, 0.02)),
  "ab.tsv": dictionaryOf(numbers.slice(0, 100)),
  "test.tsv": dictionaryOf(numbers.slice(100)),
};

/** English with an x after each word and its coordinates reversed, and a dictionary without "water". */
export async function disguisedEnglish(): Promise<Record<string, string>> {
  const pack = await openPack("en");
  const words = Array.from({ length: 1500 }, (_, row) => pack.wordAt(row)).filter((word) =>
    /^[a-z]+$/.test(word),
  );
  return {
    "xx.vec": word2vec(
      words.map((word) => `${word}x`),
      (row) => pack.vectorAt(pack.indexOf(words[row])).reverse(),
    ),
    "xx.tsv": lines(words.filter((word) => word !== "water").map((word) => `${word}x\t${word}`)),
  };
}
