import { readFileSync } from "node:fs";
import { parsePack } from "@clsts/vectors";
import { expect, test } from "vitest";
import { learnPack } from "../src/index.js";
import { holdOut } from "../src/internal.js";
import { cipher, cipheredPairs, vocabulary } from "./ciphered-language.js";

const teacher = parsePack(readFileSync(new URL("../../lang-en/en.pack", import.meta.url)));
const options = { language: "qaa", teacher };
const pairs = cipheredPairs(600);

function closestWord(vector: Float32Array = new Float32Array()): string {
  const cosines = vocabulary.map((word) =>
    teacher.vectorAt(teacher.indexOf(word)).reduce((sum, value, at) => sum + value * vector[at], 0),
  );
  return vocabulary[cosines.indexOf(Math.max(...cosines))];
}

test("a made-up language is learned, even forms whose affixes never occurred", async () => {
  const { bytes, used } = await learnPack(pairs, options);
  const pack = parsePack(bytes);
  expect(pack).toMatchObject({ language: "qaa", space: teacher.space });
  expect(used).toBe(600);
  const unseen = vocabulary.map((word) => cipher(word, "ko", "we"));
  expect(unseen.map((form) => closestWord(pack.ngrams?.compose(form)))).toEqual(vocabulary);
  expect(Buffer.compare((await learnPack(pairs, options)).bytes, bytes)).toBe(0);
});

test("one pair is enough for its own word, with a warning, and pairs without words are skipped", async () => {
  const warnings: string[] = [];
  const few = [
    { source: "amanzi", target: "water" },
    { source: "12", target: "twelve" },
    { source: "ewe", target: "" },
  ];
  const { bytes, used } = await learnPack(few, {
    ...options,
    onWarning: (text) => warnings.push(text),
  });
  expect(used).toBe(1);
  expect(closestWord(parsePack(bytes).vectorAt(0))).toBe("water");
  expect(warnings).toEqual([expect.stringContaining("Too little data (pairs: 1, words: 1)")]);
  await expect(learnPack(few.slice(1), options)).rejects.toMatchObject({
    code: "CLSTS_TOO_LITTLE_DATA",
  });
});

test("untranslated text ranks the words", async () => {
  const { bytes } = await learnPack(pairs.slice(0, 5), { ...options, texts: ["Ke ke ke ke KE"] });
  expect(parsePack(bytes).wordAt(0)).toBe("ke");
});

test("progress rises to its total, and an abort stops the work", async () => {
  const shares: number[] = [];
  await learnPack(pairs, { ...options, onProgress: (done, total) => shares.push(done / total) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);

  const controller = new AbortController();
  function* texts() {
    controller.abort();
    yield "ke";
  }
  const learning = learnPack(pairs, { ...options, texts: texts(), signal: controller.signal });
  await expect(learning).rejects.toMatchObject({ name: "AbortError" });
});

test("a pair that is too long to search for is not held out", () => {
  const long = pairs.map(({ source, target }) => ({ source, target: `${target} `.repeat(4001) }));
  expect(holdOut(long.slice(0, 20), 1).test).toEqual([]);
  expect(holdOut(pairs.slice(0, 20), 1).test).toHaveLength(1);
});

test("held-out pairs are at most one in twenty, and none is repeated in training", () => {
  const { training, test: held } = holdOut([...pairs, ...pairs.slice(0, 400)], 500);
  expect([training.length, held.length]).toEqual([950, 50]);
  expect(held.filter((pair) => training.includes(pair))).toEqual([]);
  expect(holdOut(pairs.slice(0, 100), 500).test).toEqual([]);
});
