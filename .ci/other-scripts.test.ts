import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { groupArticles } from "@clsts/eval/internal";
import { openPack } from "@clsts/languages/node";
import { createEncoder } from "@clsts/scorers";
import { describe, expect, it } from "vitest";
import { measureCheck, swapTargets } from "../packages/benchmarks/src/checking/swaps.js";
import { temporaryFolder } from "../test/folder.js";
import { lines, records } from "../test/samples.js";
import { data } from "./evaluate.js";
import { measurePlanted } from "./planted-passages.js";

function ntrex(language: string): string[] {
  const text = readFileSync(join(data, "retrieval/ntrex", `${language}.txt`), "utf8");
  return text.trim().split(/\s*\n\s*/);
}

function f1(right: number, found: number, expected: number): number {
  return (2 * right) / (found + expected);
}

describe.skipIf(!existsSync(data)).each(["ja", "zh", "ar", "tr"])("NTREX in %s", (language) => {
  it("is aligned with English that lacks every tenth line and joins two more", () => {
    const [foreign, english] = [language, "en"].map((side) => ntrex(side).slice(0, 500));
    const groups = [...english.keys()]
      .filter((at) => at % 10 !== 3 && at % 10 !== 7)
      .map((at) => (at % 10 === 6 ? [at, at + 1] : [at]));
    const cwd = temporaryFolder({
      "a.txt": lines(foreign),
      "b.txt": lines(groups.map((group) => group.map((at) => english[at]).join(" "))),
    });
    const expected = new Set(
      groups.map((group, at) => `${group.map((line) => line + 1)}:${at + 1}`),
    );
    const found = records(["align", "a.txt", "b.txt", "--lines"], { cwd })
      .filter(({ source, target }) => source.length > 0 && target.length > 0)
      .map(({ source, target }) => `${source}:${target}`);
    const figure = f1(
      found.filter((group) => expected.has(group)).length,
      found.length,
      expected.size,
    );
    console.log(language, "align", figure);
    expect(figure).toBeGreaterThanOrEqual(0.9);
  });

  it("gives up the 300 translations among 1,000 lines a side", () => {
    const english = ntrex("en");
    const cwd = temporaryFolder({
      "a.txt": lines(ntrex(language).slice(0, 1000)),
      "b.txt": lines([...english.slice(0, 300), ...english.slice(1000, 1700)]),
    });
    const pairs = records(["mine", "a.txt", "b.txt"], { cwd });
    const right = pairs.filter(({ source, target }) => source === target && source <= 300);
    const figure = f1(right.length, pairs.length, 300);
    console.log(language, "mine", figure);
    expect(figure).toBeGreaterThanOrEqual(0.85);
  });

  it("has its swapped neighbours found by check, with few alarms", async () => {
    const targets = ntrex(language);
    const entries = ntrex("en").map((source, at) => ({ source, target: targets[at] }));
    const rates = await measureCheck(entries, swapTargets(entries, "neighbours", 1), language);
    console.log(language, "check", rates);
    expect(rates.recall).toBeGreaterThanOrEqual(0.9);
    expect(rates.anyAlarms).toBeLessThanOrEqual(0.03);
  });

  it("gives up the passages that were planted in it from English", async () => {
    const [source, suspect] = await Promise.all(
      ["en", language].map(async (tag) => createEncoder(await openPack(tag))),
    );
    const articles = groupArticles(ntrex("en"), ntrex(language), ntrex("documents"));
    const { plagdet } = await measurePlanted({ articles, encoders: { source, suspect } });
    console.log(language, "plagiarism", plagdet);
    expect(plagdet).toBeGreaterThanOrEqual(0.8);
  });
});

it.skipIf(!existsSync(data))("aligns a short Thai text with Tamil, though both score low", () => {
  const flores = (language: string) =>
    readFileSync(join(data, "tuning/flores-dev", `${language}.txt`), "utf8").split("\n");
  const [thai, tamil] = ["th", "ta"].map(flores);
  let right = 0;
  for (let start = 0; start < 80; start += 8) {
    const piece = (texts: string[]) => lines(texts.slice(start, start + 8));
    const cwd = temporaryFolder({ "a.txt": piece(thai), "b.txt": piece(tamil) });
    const groups = records(["align", "a.txt", "b.txt", "--lines"], { cwd });
    right += groups.filter(({ source, target }) => `${source}` === `${target}`).length;
  }
  console.log("th-ta align", right);
  expect(right).toBeGreaterThanOrEqual(72);
});
