import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { data } from "./evaluate.js";

/** Each link with its line, so that a whole file is one set. */
function linksOf(lines: string[]): Set<string> {
  return new Set(
    lines.flatMap((text, line) => (text.match(/\d+-\d+/g) ?? []).map((link) => `${line} ${link}`)),
  );
}

describe.skipIf(!existsSync(data))("word links on XL-WA", () => {
  it.each([
    { to: "es", most: 21 },
    { to: "it", most: 24 },
    { to: "ru", most: 23 },
  ])("have an alignment error rate of at most $most in $to", ({ to, most }) => {
    const file = join(data, `alignment/words/en-${to}.tsv`);
    const flags = ["--tokenized", "--from", "en", "--to", to, "--format", "pharaoh"];
    const { status, stdout, stderr } = clsts(["words", "--pairs", file, ...flags]);
    expect(status, stderr).toBe(0);

    const rows = readFileSync(file, "utf8").trimEnd().split("\n");
    const gold = linksOf(rows.map((row) => row.split("\t")[2]));
    const found = linksOf(stdout.split("\n"));
    const right = [...found].filter((link) => gold.has(link)).length;
    // All gold links are sure, which makes the rate the complement of F1.
    const rate = 100 - (200 * right) / (found.size + gold.size);
    console.log({ to, rate, precision: right / found.size, recall: right / gold.size });
    expect(rate).toBeLessThanOrEqual(most);
  });
});
