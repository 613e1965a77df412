import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { splice } from "../src/markdown/splice.js";
import { saved } from "../src/results/saved.js";

test("splice replaces its own sections, and leaves prose and other markers alone", () => {
  const page = "a\n<!-- x -->\nold\n<!-- /x -->\nb\n<!-- x-y -->\nkept\n<!-- /x-y -->\n";
  const once = splice(page, { x: "$& new\n" });
  expect(once).toBe(
    "a\n<!-- x -->\n\n$& new\n\n<!-- /x -->\nb\n<!-- x-y -->\nkept\n<!-- /x-y -->\n",
  );
  expect(splice(once, { x: "$& new\n" })).toBe(once);
});

test.each([
  ["missing", "prose"],
  ["unclosed", "<!-- x -->"],
  ["reversed", "<!-- /x --><!-- x -->"],
  ["repeated", "<!-- x --><!-- /x --><!-- x --><!-- /x -->"],
])("splice refuses %s markers", (_, page) => {
  expect(() => splice(page, { x: "new" })).toThrow("needs <!-- x --> and then <!-- /x -->");
});

test("a saved run is repeated only when its label or an input changes", async () => {
  const [work, data] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "clsts-results-")));
  onTestFinished(() => {
    for (const folder of [work, data]) rmSync(folder, { recursive: true });
  });
  let runs = 0;
  const run = (label: string) => saved(work, { label, inputs: [data] }, () => ++runs);
  writeFileSync(join(data, "set.tsv"), "one");
  expect([await run("a"), await run("a"), await run("b")]).toEqual([1, 1, 2]);
  writeFileSync(join(data, "set.tsv"), "longer");
  expect(await run("a")).toBe(3);
});
