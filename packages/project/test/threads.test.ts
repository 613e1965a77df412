import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { RecentPacks } from "../src/languages.js";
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

test.each([
  { to: "de", threads: 2, canStart: true, takes: "helper" },
  { to: "de", threads: 2, canStart: false, takes: "workers" },
  { to: "de", threads: 3, canStart: true, takes: "workers" },
  { to: "ja", threads: 2, canStart: true, takes: "helper" },
  { to: "vi", threads: 2, canStart: true, takes: "helper" },
])("a corpus in $to on $threads threads takes the $takes", async ({ to, threads, ...row }) => {
  const packs = new RecentPacks();
  const encoders = [await packs.open("en"), await packs.open(to)];
  let isHelped = false;
  const useHelper = () => (isHelped = row.canStart);
  const sharing = onThreads("standard input", { from: "en", to, encoders }, { threads, useHelper });
  expect({ helper: isHelped, workers: sharing !== undefined }).toEqual({
    helper: row.takes === "helper",
    workers: row.takes === "workers",
  });
});
