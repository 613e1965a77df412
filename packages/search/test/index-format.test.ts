import { readFileSync } from "node:fs";
import { buildIndex, extendIndex, openIndex } from "@clsts/search";
import { writeContainer } from "@clsts/vectors/internal";
import { describe, expect, it } from "vitest";
import { fuzz } from "../../../test/fuzz.js";
import { indexOf, segmentsOf } from "./segments.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const corpus = sentences("en", 300);
const whole = await buildIndex(corpus, options);
const [sections, vectors] = segmentsOf(whole);
const fixture = (version: number | string) =>
  new Uint8Array(readFileSync(new URL(`fixtures/version-${version}.index`, import.meta.url)));
const coded = (code: string) => ({ code: `CLSTS_${code}` });

// Users have files like this one. Never write it again, nor change what is expected of it.
describe("the saved index of version 1", () => {
  const saved = fixture(1);
  const entries = [
    { id: "dog", line: 1, text: "The old dog sleeps." },
    { line: 3, text: "The cat eats fish." },
    { id: "bäcker", line: 4, text: "The baker sells warm bread — 1984." },
    { line: 5, text: "Zürich" },
  ];

  it("has its pack, texts, ids and lines, in two segments", async () => {
    const index = await openIndex(saved);
    expect(index.describe()).toMatchObject({ texts: 4, ids: 2, language: "en", space: "tiny" });
    expect([...index.entries()]).toEqual(entries.map((entry) => ({ ...entry, language: "en" })));
    expect(segmentsOf(saved)).toHaveLength(2);
  });

  // A word and its translation have one vector. The last two match only by hashes of spelling.
  it.each([
    ["der alte hund schläft", 0, 1],
    ["der katze frisst fisch", 1, 1],
    ["der bäcker verkauft warmes brot 1984", 2, 1],
    ["ZURICH", 3, 1],
    ["Zürichs", 3, 5 / Math.sqrt(6 * 7)],
  ])("answers %s", async (query, best, score) => {
    const index = await openIndex(saved);
    for (const exact of [false, true]) {
      const { matches } = await index.search([query], { from, to, exact, top: 1 });
      expect(matches).toMatchObject([[{ ...entries[best], score: expect.closeTo(score, 5) }]]);
    }
  });

  it("scores with the weights that it stores", async () => {
    const { matches } = await (await openIndex(saved)).search(["1984"], { from, top: 1 });
    expect(matches).toMatchObject([[{ index: 2, score: expect.closeTo(0.90269, 4) }]]);
  });

  it("grows, also with a later pack", async () => {
    const index = await openIndex(
      await extendIndex(saved, ["The boat"], { encoder: tinyEncoder("en", { seed: 2 }) }),
    );
    expect([...index.entries()]).toMatchObject([...entries, { line: 6, text: "The boat" }]);
    expect((await index.search(["alte hund"], { from, top: 1 })).matches).toMatchObject([
      [{ id: "dog" }],
    ]);
  });
});

// The same goes for this one. Its hashes have to stay those that a query or an id gets.
it.each([2, "2-blocks"])(
  "the saved index of version %s is searched and changed",
  async (version) => {
    const index = await openIndex(fixture(version));
    const { matches } = await index.search(["der bäcker verkauft brot", "ZURICH"], {
      from,
      top: 1,
    });
    expect(matches).toMatchObject([
      [{ id: 7, line: 3, metadata: { public: true }, passage: { end: 1359 } }],
      [{ text: "Zürich", score: 1 }],
    ]);
    await index.put([{ id: "dog", text: "The cat" }], options);
    expect(await index.remove([7])).toBe(1);
    const fresh = await buildIndex(
      [
        { text: "Zürich", line: 4 },
        { id: "dog", text: "The cat" },
      ],
      options,
    );
    expect(await index.save()).toEqual(fresh);
  },
);

describe("the index format", () => {
  it("ignores sections and metadata that a later release may add", async () => {
    const metadata = { ...JSON.parse(Buffer.from(sections.metadata).toString()), later: true };
    const later = {
      later: Uint8Array.of(1),
      ...sections,
      metadata: Buffer.from(JSON.stringify(metadata)),
    };
    const answer = async (bytes: Uint8Array) => (await openIndex(bytes)).search(["hund"], { from });
    expect(await answer(indexOf([later, vectors]))).toEqual(await answer(whole));
  });

  it("asks for an update when its header or a segment is of a later version", async () => {
    const header = writeContainer({ more: new Uint8Array(500) }, { kind: "index", version: 3 });
    for (const bytes of [header, indexOf([sections, vectors], 3)]) {
      await expect(openIndex(bytes)).rejects.toMatchObject({
        ...coded("UNSUPPORTED_VERSION"),
        message: expect.stringMatching(/version 3.*Update clsts/),
      });
    }
  });

  it("ignores bytes past its end, and drops them when it is added to", async () => {
    const torn = Uint8Array.from([...whole, 1, 2, 3]);
    expect((await openIndex(torn)).size).toBe(corpus.length);
    expect(await extendIndex(torn, ["dog"], options)).toEqual(
      await extendIndex(whole, ["dog"], options),
    );
  });

  it("has a typed error for every truncation and every changed byte", async () => {
    const bytes = await buildIndex([{ text: "dog 1984", id: "dog" }], options);
    for (let at = 0; at < bytes.length; at++) {
      for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 0x41)]) {
        const code = await openIndex(damaged).catch((error) => error.code);
        expect(code, `byte ${at}`).toMatch(/^CLSTS_(INVALID_INDEX|UNSUPPORTED_VERSION)$/);
      }
    }
  });

  it.each([1, 2])(
    "in version %i, with good checksums over bad sections, is refused or gives valid matches",
    async (version) => {
      const [first, ...others] = segmentsOf(fixture(version));
      let end = 0;
      const places = Object.entries(first).map(([name, { length }]) => {
        end += length;
        return { name, range: [end - length, end] as const };
      });
      async function use(bytes: Uint8Array) {
        const own = Object.fromEntries(
          places.map(({ name, range }) => [name, bytes.subarray(...range)]),
        );
        const index = await openIndex(indexOf([own, ...others], version, version));
        await index.put([{ id: "dog", text: "old dog" }], options);
        return (await index.search(["der hund Zurich", "bäcker 1984"], { from })).matches.flat();
      }
      const expectValid = (matches) =>
        expect(matches.filter(({ score }) => !(Math.abs(score) <= 1))).toEqual([]);
      const settings = {
        sameLength: true,
        ranges: places.map(({ range }) => range).filter(([start, stop]) => stop > start),
      };
      const counts = await fuzz(Buffer.concat(Object.values(first)), use, expectValid, settings);
      expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
    },
  );
});
