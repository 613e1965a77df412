import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/folder.js";
import { streamTerms } from "../../src/node/internal.js";

function fileOf(megabytes: number): string {
  const path = join(temporaryFolder({ "pairs.tsv": "" }), "pairs.tsv");
  truncateSync(path, megabytes * 1e6);
  return path;
}

test.each([
  { megabytes: 1, cores: 8, isLong: false },
  { megabytes: 5, cores: 8, isLong: true },
  { megabytes: 5, cores: 2, isLong: false },
  { megabytes: 20, cores: 2, isLong: true },
])(
  "$megabytes MB on $cores cores start a worker at once: $isLong",
  ({ megabytes, cores, isLong }) => {
    expect(streamTerms(fileOf(megabytes), undefined, cores)).toMatchObject({ threads: 2, isLong });
  },
);

test("a stream of unknown length is not taken to be long", () => {
  expect(streamTerms(undefined, undefined, 8).isLong).toBe(false);
});

test("threads that are asked for are not held back on two cores, nor let go", () => {
  expect(streamTerms(fileOf(5), 3, 2)).toEqual({ threads: 3, isLong: true });
});
