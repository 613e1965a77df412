import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { readVectors } from "@clsts/vectors/node";
import { beforeAll, describe, expect, it } from "vitest";
import { providePython } from "../packages/benchmarks/src/peers/python.js";

/** gensim's own samples, which stay outside the repository. */
const folder = join(process.env.CLSTS_DATA ?? "../shared/data", "formats/vectors");
const UNKNOWN = ["nightfalling", "наказаниями", "x"];

function largestDifference(ours: ArrayLike<number>, theirs: number[]): number {
  expect(ours).toHaveLength(theirs.length);
  return theirs.reduce((most, value, at) => Math.max(most, Math.abs(value - ours[at])), 0);
}

describe.skipIf(!existsSync(folder))("other tools' vector files", () => {
  let python = "";
  beforeAll(() => {
    python = process.env.CLSTS_PYTHON ?? providePython(resolve(".cache/peers"));
  }, 900_000);

  it.each([
    ["crime-and-punishment.bin", "fasttext"],
    ["crime-and-punishment.vec", "text"],
    ["euclidean_vectors.bin", "binary"],
    ["lee_fasttext_new.bin", "fasttext"],
    ["lee_fasttext_old.bin", "fasttext"],
    ["test_glove.txt", "glove"],
    ["word2vec_pre_kv_c", "text"],
  ])("%s gives gensim's words and values", async (name, kind) => {
    const path = join(folder, name);
    const unknown = kind === "fasttext" ? UNKNOWN : [];
    const args = [".ci/gensim_values.py", kind, path, ...unknown];
    const gensim = JSON.parse(execFileSync(python, args, { encoding: "utf8", maxBuffer: 2 ** 28 }));
    const table = await readVectors(path);
    const guesses = unknown.flatMap((word) => [...(table.guess?.(word) ?? [])]);
    expect(table.words).toEqual(gensim.words);
    expect(largestDifference(table.vectors.data, gensim.values)).toBeLessThan(1e-6);
    expect(largestDifference(guesses, gensim.guesses)).toBeLessThan(1e-6);
  });
});
