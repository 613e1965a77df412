import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readVectors } from "../../src/node/index.js";
import { entriesOf, expected, fixture, read, wordsOf } from "../read/samples.js";

const model = fileURLToPath(new URL("../fixtures/spacy", import.meta.url));

function modelWith(files: Record<string, string | Uint8Array>): string {
  const copy = mkdtempSync(join(tmpdir(), "clsts-spacy-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(model, "vocab"), copy, { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(join(copy, file), content);
  return copy;
}

test.each([".", "vocab", ".."])("a model is read in its own order from %s", async (folder) => {
  const table = await readVectors(join(model, folder));
  expect(table.words).toEqual(["coffee", "number", "Straßenbahnen", "espresso"]);
  expect([...table.vectors.data]).toEqual([0, 1, 4, 5, 2, 3, 0, 1]);
});

test("the limit counts the words that pass the filter", async () => {
  const table = await readVectors(model, { filter: (word) => word !== "coffee", limit: 1 });
  expect(table.words).toEqual(["number"]);
});

test("an aborted read stops", async () => {
  await expect(readVectors(model, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("a missing folder is named", async () => {
  await expect(readVectors(join(model, "absent"))).rejects.toThrow(/absent: there is no/);
});

test.each([
  ["vectors.cfg", /floret settings/, '{"mode":"floret"}'],
  ["strings.json", /strings.json is damaged/, "[1"],
  ["key2row", /key2row is damaged/, "nonsense"],
  ["vectors", /Git LFS pointer/, "version https://git-lfs.github.com/spec/v1"],
  ["vectors", /is truncated/, readFileSync(join(model, "vocab/vectors")).subarray(0, -1)],
])("an unusable %s is refused with %s", async (file, message, content) => {
  await expect(readVectors(modelWith({ [file]: content }))).rejects.toThrow(message);
});

test("words whose vectors are not finite are left out and counted", async () => {
  const vectors = readFileSync(join(model, "vocab/vectors"));
  vectors.writeFloatLE(Number.NaN, vectors.length - 24);
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const table = await readVectors(modelWith({ vectors }), { onWarning });
  expect(table.words).toEqual(["number", "Straßenbahnen"]);
  expect([...table.vectors.data]).toEqual([4, 5, 2, 3]);
  expect(warnings).toEqual([expect.stringMatching(/2 rows .* not finite.*"coffee"/)]);
});

test("a floret model gives the same vectors as its text table", async () => {
  const settings = { minn: 2, maxn: 4, hash_count: 2, hash_seed: 7, bow: "<", eow: ">" };
  const folder = modelWith({
    vectors: fixture("float32.npy"),
    "vectors.cfg": JSON.stringify({ mode: "floret", ...settings }),
  });
  const rows = expected.known.map(([, vector], row) => [row, ...vector].join(" "));
  const words = wordsOf(expected.unknown);
  const { entries } = await read(["6 4 2 4 2 7 < >", ...rows].join("\n"), { words });
  expect(entriesOf(await readVectors(folder, { words }))).toEqual(entries);
});
