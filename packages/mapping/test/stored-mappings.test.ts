import { readFileSync } from "node:fs";
import { VectorTable } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { fuzzContainer, resealed } from "../../vectors/test/fuzz-container.js";
import { applyMapping, isFittedOn, type MappingSide, parseMapping } from "../src/index.js";
import { fromRows, withCode } from "./spaces.js";

/** Written, with the files, by packages/vectors/test/fixtures/generate.py. */
interface Stored extends Record<MappingSide, { before: number[][]; after: number[][] }> {
  name: string;
  words: string[];
  space: string | null;
}

const SIDES = ["source", "target"] as const;
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const mappings: Stored[] = JSON.parse(fixture("mappings.json").toString());

describe.each(mappings)("$name", (stored) => {
  const bytes = fixture(stored.name);
  const tableOf = (side: MappingSide) =>
    new VectorTable(stored.words, fromRows(...stored[side].before));

  it.each(SIDES)("maps its %s, despite an unknown section and an unknown key", (side) => {
    const mapping = parseMapping(bytes);
    expect(mapping).toMatchObject({ method: "cca", space: stored.space ?? undefined });
    expect([...applyMapping(mapping, side, tableOf(side)).vectors.data]).toEqual(
      stored[side].after.flat().map((value) => expect.closeTo(value, 5)),
    );
  });

  it("asks for an update if its version is newer", () => {
    const newer = resealed(Uint8Array.from(bytes).with(32, 2));
    expect(() => parseMapping(newer)).toThrow(withCode("CLSTS_UNSUPPORTED_VERSION"));
  });

  it("is refused or usable when damaged, even under a true checksum", async () => {
    await fuzzContainer(bytes, "mapping", parseMapping, (mapping) => {
      for (const side of SIDES.filter((side) => isFittedOn(mapping, side, tableOf(side)))) {
        const { data } = applyMapping(mapping, side, tableOf(side)).vectors;
        expect(data.every(Number.isFinite)).toBe(true);
      }
    });
  });
});
