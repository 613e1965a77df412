import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readSpacyVectors } from "../../src/node/index.js";

const model = fileURLToPath(new URL("../fixtures/spacy", import.meta.url));

test.each([".", "vocab", ".."])("a model is read in its own order from %s", async (folder) => {
  const table = await readSpacyVectors(join(model, folder));
  expect(table.words).toEqual(["coffee", "number", "Straßenbahnen", "espresso"]);
  expect([...table.sourceRows]).toEqual([0, 2, 1, 0]);
  expect([...table.vectors.data]).toEqual([0, 1, 4, 5, 2, 3, 0, 1]);
});

test("the limit counts the words that pass the filter", async () => {
  const table = await readSpacyVectors(model, { filter: (_, row) => row > 0, limit: 1 });
  expect(table.words).toEqual(["number"]);
});

test("an aborted read stops", async () => {
  await expect(readSpacyVectors(model, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("a missing folder is named", async () => {
  await expect(readSpacyVectors(join(model, "absent"))).rejects.toThrow(/absent: there is no/);
});

test.each([
  ["vectors.cfg", /floret vectors/, '{"mode":"floret"}'],
  ["strings.json", /strings.json is damaged/, "[1"],
  ["key2row", /key2row is damaged/, "nonsense"],
  ["vectors", /Git LFS pointer/, "version https://git-lfs.github.com/spec/v1"],
  ["vectors", /is truncated/, readFileSync(join(model, "vocab/vectors")).subarray(0, -1)],
])("an unusable %s is refused with %s", async (file, message, content) => {
  const copy = mkdtempSync(join(tmpdir(), "clsts-spacy-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(model, "vocab"), copy, { recursive: true });
  writeFileSync(join(copy, file), content);
  await expect(readSpacyVectors(copy)).rejects.toThrow(message);
});
