import { readFileSync } from "node:fs";
import { compare, createEncoder, greedy } from "@clsts/scorers";
import { describe, expect, test } from "vitest";
import { type Pack, packToTable, parsePack } from "../src/index.js";
import { fuzzContainer, resealed } from "./fuzz-container.js";
import { refusal } from "./refusal.js";

/** What fixtures/generate.py, which knows only the format's description, put in each pack. */
interface Stored {
  name: string;
  metadata: object;
  words: string[];
  vectors: number[][];
  weights: number[];
  /** The vector of "niñas". */
  unlisted: number[] | null;
  /** Of the first three words against the last four. */
  greedy: number;
}

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const packs: Stored[] = JSON.parse(fixture("packs.json").toString());
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 5));

function encodeEnds(pack: Pack, words: string[]) {
  return createEncoder(pack).encode([words.slice(0, 3).join(" "), words.slice(-4).join(" ")]);
}

function expectUsable(pack: Pack, words: string[]): void {
  const { ngrams } = pack;
  const values = [...packToTable(pack).vectors.data];
  for (let row = 0; row < pack.size; row++) {
    const word = pack.wordAt(row);
    const rows = [pack.indexOf(word), ...pack.matchPrefix(`${word}s`).rows];
    expect(Math.max(...rows)).toBeLessThan(pack.size);
    values.push(...pack.vectorAt(row), pack.weightAt(row) ?? 1, ...(ngrams?.compose(word) ?? []));
  }
  for (let row = 0; ngrams && row < ngrams.size; row++) {
    values.push(ngrams.ngramAt(row).length, ...ngrams.vectorAt(row));
  }
  const [source, target] = encodeEnds(pack, [...words, "gatas", "niñas"]);
  values.push(compare(source, target).score ?? 0);
  expect(values.every(Number.isFinite)).toBe(true);
}

describe.each(packs)("$name", (stored) => {
  const bytes = fixture(stored.name);
  const { words } = stored;

  test("gives its values, despite an unknown section and an unknown key", () => {
    const pack = parsePack(bytes);
    const rows = [...words.keys()];
    expect(pack).toMatchObject(stored.metadata);
    expect(rows.map(pack.wordAt)).toEqual(words);
    expect(words.map(pack.indexOf)).toEqual(rows);
    expect(rows.map((row) => [...pack.vectorAt(row)])).toEqual(stored.vectors.map(near));
    expect(rows.flatMap((row) => pack.weightAt(row) ?? [])).toEqual(near(stored.weights));
    expect([...(pack.ngrams?.compose("niñas") ?? [])]).toEqual(near(stored.unlisted ?? []));
  });

  test("gives its score", () => {
    const [source, target] = encodeEnds(parsePack(bytes), words);
    expect(compare(source, target, { scorer: greedy }).score).toBeCloseTo(stored.greedy, 3);
  });

  test("asks for an update if its version is newer", () => {
    const newer = resealed(Uint8Array.from(bytes).with(32, 4));
    expect(() => parsePack(newer)).toThrow(refusal("CLSTS_UNSUPPORTED_VERSION", /Update clsts/));
  });

  test("is refused or usable when damaged, even under a true checksum", async () => {
    await fuzzContainer(bytes, "pack", parsePack, (pack) => expectUsable(pack, words));
  });
});
