import { existsSync } from "node:fs";
import { join } from "node:path";
import { shippedLanguages } from "@clsts/languages";
import { beforeAll, describe, expect, it } from "vitest";
import { rateOf, type Trial, tryDemetr } from "../packages/benchmarks/src/differences/demetr.js";
import { percentReported } from "../packages/benchmarks/src/differences/reports.js";
import { tryTruePairs } from "../packages/benchmarks/src/differences/true-pairs.js";
import { data } from "./evaluate.js";

describe.skipIf(!existsSync(data))("on DEMETR", () => {
  let trials: Trial[];
  beforeAll(async () => {
    trials = await tryDemetr(join(data, "meaning/demetr.tsv"));
  }, 60_000);

  it.each([
    ["negation", "contradiction", 85],
    ["antonym", "contradiction", 45],
    ["number", "contradiction", 88],
    ["omission", "omission", 35],
  ] as const)("a %s is reported as a %s in at least %d of 100 pairs", (change, report, least) => {
    expect(rateOf(trials, change, report)).toBeGreaterThanOrEqual(least);
  });

  it.each([
    ["contradiction", 7],
    ["omission", 5],
  ] as const)("a %s is reported in at most %d of 100 unchanged translations", (report, most) => {
    expect(rateOf(trials, "unchanged", report)).toBeLessThanOrEqual(most);
  });
});

describe.skipIf(!existsSync(data))("on every fourth line of NTREX", () => {
  it.each(shippedLanguages.filter((tag) => tag !== "en"))(
    "at most 12 of 100 true pairs in %s have a contradiction",
    async (language) => {
      const found = await tryTruePairs(join(data, "retrieval/ntrex"), language, 4);
      expect(percentReported(found, "contradiction")).toBeLessThanOrEqual(12);
    },
  );
});
