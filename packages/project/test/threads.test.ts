import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { onThreads } from "../src/node/threads.js";

const briefing = { from: "de", to: "en" };

test.each([
  { bytes: 3_000_000, threads: undefined, isShared: false },
  { bytes: 3_000_001, threads: undefined, isShared: true },
  { bytes: 10, threads: 2, isShared: true },
])("a file of $bytes bytes, threads $threads, is shared: $isShared", (row) => {
  const path = join(temporaryFolder({ "pairs.tsv": "a".repeat(row.bytes) }), "pairs.tsv");
  expect(onThreads(path, briefing, { threads: row.threads }) !== undefined).toBe(row.isShared);
});

test("standard input, whose length is unknown, is shared", () => {
  expect(onThreads("standard input", briefing, {})).toBeTypeOf("function");
});
