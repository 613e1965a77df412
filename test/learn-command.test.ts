import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cipher, cipheredPairs, vocabulary } from "../packages/training/test/ciphered-language.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const pairs = cipheredPairs(400);
const lines = (texts: string[]) => `${texts.join("\n")}\n`;
const files = {
  "text.qaa": lines(pairs.map(({ source }) => source)),
  "text.en": lines(pairs.map(({ target }) => target)),
  "short.en": lines(pairs.slice(1).map(({ target }) => target)),
  "plain.txt": lines(vocabulary.map((word) => `${cipher(word)} ${word}`)),
  "reversed.tsv": lines(vocabulary.map((word) => `${word}\t${cipher(word)}`)),
  "named.csv": lines([
    "id,Xhosa,class,English",
    ...vocabulary.map((word, id) => `${id},${cipher(word)},noun,${word}`),
  ]),
};

test("a learned pack reports on held-out pairs, and scores unseen forms with no warning", () => {
  const cwd = temporaryFolder(files);
  const inputs = ["--parallel", "text.qaa", "text.en", "--dictionary", "plain.txt"];
  const { stdout, stderr } = clsts(
    ["learn", "qaa", ...inputs, "--out", "a.pack", "--format", "jsonl"],
    { cwd },
  );
  expect(stderr).toContain("warning: Too little data");
  expect(JSON.parse(stdout)).toMatchObject({
    used: 418,
    skipped: 0,
    heldOut: { pairs: 22, p1: 1 },
  });

  const words = ["mother", "bridge", "teacher", "window"];
  const texts = [words.map((word) => cipher(word, "ama", "we")).join(" "), words.join(" ")];
  for (const scorer of ["weighted", "optimal"]) {
    const flags = ["--from", "a.pack", "--to", "en", "--scorer", scorer, "--format", "jsonl"];
    const scored = clsts(["score", ...texts, ...flags], { cwd });
    expect(scored.stderr).toBe("");
    expect(JSON.parse(scored.stdout).coverage).toEqual([1, 1]);
    const unrelated = clsts(["score", texts[0], "salt engine tax cloud", ...flags], { cwd });
    const gap = JSON.parse(scored.stdout).score - JSON.parse(unrelated.stdout).score;
    expect(gap).toBeGreaterThan(0.3);
  }
});

test("a dictionary gives the same pack whichever column is the English one", () => {
  const cwd = temporaryFolder(files);
  const packs = ["plain.txt", "reversed.tsv", "named.csv"].map((file) => {
    clsts(["learn", "xh", "--dictionary", file, "--out", `${file}.pack`], { cwd });
    return readFileSync(join(cwd, `${file}.pack`), "base64");
  });
  expect(new Set(packs).size).toBe(1);
});

test.each([
  [["--parallel", "text.qaa", "short.en"], "text.qaa has 400 lines and short.en has 399"],
  [["--parallel", "text.en", "text.qaa"], "text.en seems to be the English file"],
  [["--parallel", "text.qaa"], "--parallel takes two files"],
  [[], "nothing to learn from"],
])("learn %j is refused, and writes nothing", (inputs, message) => {
  const cwd = temporaryFolder(files);
  const { status, stderr } = clsts(["learn", "qaa", ...inputs, "--out", "a.pack"], { cwd });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(existsSync(join(cwd, "a.pack"))).toBe(false);
});
