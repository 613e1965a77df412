// Users have files like these, which the first release wrote. Never write them again.
import { readFileSync } from "node:fs";
import { packUrl } from "@clsts/lang-de";
import { parsePack } from "@clsts/vectors";
import { extendPack } from "@clsts/vectors/internal";
import { describe, expect, it } from "vitest";
import { openIndex } from "../src/index.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { records } from "./samples.js";

const stored = (name: string) =>
  readFileSync(new URL(`fixtures/released/${name}`, import.meta.url));

it("an English index is searched and added to, also with a pack of the user's own", () => {
  const cwd = temporaryFolder({
    "english.index": stored("english.index"),
    "own.pack": stored("own.pack"),
    "own.txt": "el perro duerme en el sofá\n",
    "more.txt": "The baker sells bread.\n",
    "de.txt": "Die Preise steigen.\nDer Bäcker verkauft Brot.\n",
  });
  const best = (queries: string) =>
    records(["search", ...queries.split(" "), "english.index"], { cwd }).map(
      ({ matches: [{ line, id }] }) => [line, id],
    );
  const add = (corpus: string) =>
    clsts(`index ${corpus} --append --out english.index`.split(" "), { cwd }).status;

  expect(best("own.txt --from own.pack")).toEqual([[2, "dog"]]);
  expect([add("more.txt"), add("own.txt --from own.pack")]).toEqual([0, 0]);
  expect(best("de.txt")).toEqual([
    [4, "prices"],
    [8, undefined],
  ]);
  expect(records(["info", "english.index"], { cwd })).toMatchObject([
    { version: 2, texts: 7, languages: { en: 6, lad: 1 } },
  ]);
});

describe("a German index", () => {
  it("finds a passage of its long text", async () => {
    const index = await openIndex(stored("german.index"));
    const [{ line, text, passage }] = await index.search("What does grandmother bake on Sunday?");
    expect(line).toBe(3);
    expect(passage.start).toBeGreaterThan(800);
    expect(text.slice(passage.start, passage.end)).toContain("Großmutter");
  });

  it("is searched and added to after its pack has changed its last words", async () => {
    const bytes = readFileSync(packUrl);
    const old = parsePack(bytes);
    const data = old.vectorAt(old.indexOf("katze"));
    const table = { words: ["miezekatzerl"], vectors: { rows: 1, columns: data.length, data } };
    const weights = Float32Array.of(64);
    const kept = old.indexOf("sojamilch");
    const de = parsePack(extendPack(bytes, { kept, table, weights, sources: [] }));
    expect(de.indexOf("sojamilch")).toBe(-1);

    const before = await openIndex(stored("german.index"), { from: de });
    expect(before.describe().checksum).not.toBe(de.checksum);
    await before.put(["Das Miezekatzerl frisst."]);
    const index = await openIndex(await before.save(), { from: de });
    const queries = ["The dog sleeps in the garden.", "I like soy milk.", "The cat eats."];
    for (const options of [{}, { exact: true }, { explain: true }]) {
      const hits = await index.search(queries, options);
      expect(hits.map(([{ line }]) => line)).toEqual([1, 2, 4]);
    }
  });
});
