import { readFileSync } from "node:fs";
import { buildIndex, extendIndex, openIndex } from "@clsts/search";
import { writeContainer } from "@clsts/vectors/internal";
import { describe, expect, it } from "vitest";
import { indexOf, segmentsOf } from "./segments.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const corpus = sentences("en", 300);
const whole = await buildIndex(corpus, options);
const [sections] = segmentsOf(whole);
const coded = (code: string) => ({ code: `CLSTS_${code}` });

// Users have files like this one. Never write it again, nor change what is expected of it.
describe("the saved index of version 1", () => {
  const saved = new Uint8Array(readFileSync(new URL("fixtures/version-1.index", import.meta.url)));
  const entries = [
    { id: "dog", line: 1, text: "The old dog sleeps." },
    { line: 3, text: "The cat eats fish." },
    { id: "bäcker", line: 4, text: "The baker sells warm bread — 1984." },
    { line: 5, text: "Zürich" },
  ];

  it("has its pack, texts, ids and lines, in two segments", async () => {
    const index = await openIndex(saved);
    expect(index).toMatchObject({ size: 4, hasIds: true, pack: { language: "en", space: "tiny" } });
    expect([...index.entries()]).toEqual(entries);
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
});

describe("the index format", () => {
  it("ignores sections and metadata that a later release may add", async () => {
    const metadata = { ...JSON.parse(Buffer.from(sections.metadata).toString()), later: true };
    const later = {
      later: Uint8Array.of(1),
      ...sections,
      metadata: Buffer.from(JSON.stringify(metadata)),
    };
    const answer = async (bytes: Uint8Array) => (await openIndex(bytes)).search(["hund"], { from });
    expect(await answer(indexOf([later]))).toEqual(await answer(whole));
  });

  it("asks for an update when its header or a segment is of a later version", async () => {
    const header = writeContainer({ more: new Uint8Array(500) }, { kind: "index", version: 2 });
    for (const bytes of [header, indexOf([sections], 2)]) {
      await expect(openIndex(bytes)).rejects.toMatchObject({
        ...coded("UNSUPPORTED_VERSION"),
        message: expect.stringMatching(/version 2.*Update clsts/),
      });
    }
  });

  it.each([
    ["wider than a pack's", new Float32Array(2 ** 16)],
    ["longer than 1", new Float32Array(16).fill(1)],
  ])("refuses vectors that are %s", async (_, vector) => {
    const [one] = segmentsOf(await buildIndex(["dog"], options));
    const fields = {
      ...JSON.parse(Buffer.from(one.metadata).toString()),
      dimensions: vector.length,
    };
    const wild = { ...one, metadata: Buffer.from(JSON.stringify(fields)), "word.vectors": vector };
    await expect(openIndex(indexOf([wild]))).rejects.toMatchObject(coded("INVALID_INDEX"));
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

  it.each(Object.keys(sections).filter((name) => name !== "id.bytes"))(
    "is not fooled by a good checksum over a bad %s",
    async (name) => {
      const { [name]: section, ...others } = sections;
      const faults = [others, { ...others, [name]: section.subarray(8) }];
      if (name !== "text.bytes") {
        faults.push({ ...others, [name]: section.map(() => (name === "lines" ? 0 : 0xfe)) });
      }
      for (const fault of faults) {
        await expect(openIndex(indexOf([fault]))).rejects.toMatchObject(coded("INVALID_INDEX"));
      }
    },
  );
});
