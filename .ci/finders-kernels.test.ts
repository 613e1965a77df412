import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "@clsts/text";
import { describe, expect, it } from "vitest";
import { judgeBothWays } from "../packages/scorers/test/twins.js";
import { data } from "./evaluate.js";

/** The kernels take few of their sentences, whose words are not parted by spaces alone. */
const LEFT_TO_TWINS = ["fa", "ja", "th", "vi", "zh"];

const linesOf = (path) => readFileSync(join(data, path), "utf8").trim().split("\n");
const rowsOf = (path) => linesOf(path).map((line) => line.split("\t"));

function expectTwins(from, to, pairs, leastDecided) {
  const { found, expected, decided } = judgeBothWays(from, to, pairs);
  for (const [at, verdict] of found.entries()) expect(verdict).toEqual(expected[at]);
  expect(decided / pairs.length).toBeGreaterThanOrEqual(leastDecided);
}

describe.skipIf(!existsSync(join(data, "tuning")))("the finders' kernels equal their twins", () => {
  it.each(catalogue.map(({ tag }) => tag))("on FLORES in %s", (tag) => {
    const [own, english] = [tag, "en"].map((each) => linesOf(`tuning/flores-dev/${each}.txt`));
    // A neighbouring line is of the same article, and has other negations and numbers.
    const pairs = own.map((line, at) => [line, english[at % 4 === 3 ? at - 1 : at]]);
    const least = LEFT_TO_TWINS.includes(tag) ? 0 : 0.8;
    expectTwins(tag, "en", pairs, least);
    expectTwins(
      "en",
      tag,
      pairs.slice(0, 300).map((pair) => pair.toReversed()),
      least,
    );
  });

  it("on DEMETR's perturbed translations", () => {
    const rows = rowsOf("tuning/demetr.tsv");
    for (const tag of new Set(rows.map(([language]) => language))) {
      const pairs = rows.flatMap((row) => (row[0] === tag ? [[row[2], row[4]]] : []));
      expectTwins(tag, "en", pairs, LEFT_TO_TWINS.includes(tag) ? 0 : 0.8);
    }
    expectTwins(
      "en",
      "en",
      rows.map((row) => [row[3], row[4]]),
      0.7,
    );
  });

  it.each(["en", "de", "ru"])("on the STS benchmark's short texts in %s", (tag) => {
    expectTwins(tag, "en", rowsOf(`tuning/stsb-dev.${tag}-en.tsv`), 0.7);
  });
});
