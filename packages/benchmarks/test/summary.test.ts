import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { Goal } from "../src/harness/benchmark.js";
import { judge, timeRatio } from "../src/harness/goals.js";
import { ON_PAGE, updatePage } from "../src/harness/page.js";
import { differences } from "../src/harness/warm.js";

function entry(name: string, times: number[]) {
  const output = { stdout: "", stderr: "" };
  return {
    name,
    runs: times.map((seconds) => ({ seconds, processorSeconds: 0, peakBytes: 0, output })),
  };
}

const entries = [entry("ours", [1, 2, 4]), entry("theirs", [8])];
const lead: Goal = { name: "Lead", ...timeRatio("theirs", "ours") };

it("compares a contender that ran once with every round of the other", () => {
  const cells = judge({ ...lead, must: 3, aim: 6 }, entries);
  expect(cells).toEqual(["Lead", "≥ 3×", "≥ 6×", "4.00× (2.00–8.00)", "must, not aim"]);
});

it.each([
  [{ must: 5, aim: 6 }, "**no**"],
  [{ must: 3, aim: 4 }, "yes"],
  [{ must: 3 }, "yes"],
  [{ aim: 5 }, "**no**"],
  [{ must: 3, atMost: true }, "**no**"],
  [{ must: 5, aim: 3, atMost: true }, "must, not aim"],
  [{}, "–"],
])("judges a median of 4 against %j as %s", (bounds, verdict) => {
  expect(judge({ ...lead, ...bounds }, entries).at(-1)).toBe(verdict);
});

it("counts a missing answer as infinitely wrong", () => {
  const printing = (answers: (number | null)[]) => ({
    stdout: JSON.stringify({ answers }),
    stderr: "",
  });
  const gaps = differences(printing([1, null, null]), printing([3, null, 0, 0]));
  expect(gaps).toEqual([2, 0, Infinity, Infinity]);
});

const page = readFileSync(new URL("../../../docs/speed.md", import.meta.url), "utf8");

function write(text: string, name: string, figure: string): string {
  const verdicts = [[`${figure} row`, "–", "–", "1×", "–"]];
  return updatePage(text, { name, tables: `${figure} table`, verdicts });
}

it("replaces one benchmark's tables and rows, and keeps the others' in the suite's order", () => {
  const updated = write(write(write(page, "kernel", "Stale"), "search", "Kept"), "kernel", "Fresh");
  expect(updated).not.toContain("Stale");
  expect(updated).toMatch(
    /\| search \| Kept row .*\| kernel \| Fresh row .*Kept table.*Fresh table/s,
  );
});

it.each(ON_PAGE)("has a place on the page for %s", (name) => {
  expect(write(page, name, "Fresh")).toContain(`<!-- ${name} -->\n\nFresh table`);
});
