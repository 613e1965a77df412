import { readFileSync } from "node:fs";
import { optimal, type Scorer, weighted } from "@clsts/scorers";
import { buildIndex, extendIndex, type IndexSearchResult, openIndex, search } from "@clsts/search";
import { readContainer, writeContainer } from "@clsts/vectors/internal";
import { describe, expect, it } from "vitest";
import { HEADER_BYTES, writeHeader } from "../src/indexing/index-file.js";
import { readSegment } from "../src/indexing/segment.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const [queries, corpus] = [sentences("de", 90), sentences("en", 300)];
const whole = await buildIndex(corpus, options);
const fixture = new URL("fixtures/version-1.index", import.meta.url);

const figures = ({ matches }: IndexSearchResult) =>
  matches.map((list) => list.map(({ index, score, margin }) => ({ index, score, margin })));
const coded = (code: string) => ({ code: `CLSTS_${code}` });

const byCorpusSize: Scorer = {
  name: "by-corpus-size",
  score: () => 0,
  prepare: (_, targets) => ({
    name: "by-corpus-size",
    score: (a, b) => (weighted.score(a, b) ?? 0) / targets.length,
  }),
};

describe("an index", () => {
  it.each([
    ["the default scorer", {}],
    ["another scorer", { scorer: optimal }],
    ["a scorer that prepares", { scorer: byCorpusSize }],
    ["exact search", { exact: true }],
  ])("gives a batch what the texts give with %s, however it was added to", async (_, settings) => {
    const { matches } = await search(from.encode(queries), to.encode(corpus), settings);
    const start = await buildIndex(corpus.slice(0, 120), options);
    for (const bytes of [whole, await extendIndex(start, corpus.slice(120), options)]) {
      const index = await openIndex(bytes);
      expect(figures(await index.search(queries, { ...settings, from, to }))).toEqual(matches);
    }
  });

  it("gives overlapping searches what each gets alone, even after one is aborted", async () => {
    const index = await openIndex(whole);
    const ask = (query: string) => index.search([query], { from });
    const alone: IndexSearchResult[] = [];
    for (const query of queries) alone.push(await ask(query));
    const aborted = index.search(queries, { from, signal: AbortSignal.abort() });
    const together = Promise.all(queries.map(ask));
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
    expect(await together).toEqual(alone);
  });

  it("measures a tiny addition's hubness against the earlier texts", async () => {
    const text = "the baker sells warm bread the old boat crosses";
    const atOnce = (await buildIndex([...corpus, text], options)).subarray(HEADER_BYTES);
    const added = (await extendIndex(whole, [text], options)).subarray(whole.length);
    const [expected, found] = [atOnce, added].map((bytes) =>
      readSegment(bytes, "it").hubness?.at(-1),
    );
    expect(expected).toBeGreaterThan(0);
    expect(found).toBe(expected);
  });

  it("tells a question from a statement for a query that comes alone", async () => {
    const index = await openIndex(
      await buildIndex(["the dog sleeps.", "the dog sleeps?"], options),
    );
    const { matches } = await index.search(["der hund schläft?", "der hund schläft."], { from });
    expect(matches.map(([best]) => best.index)).toEqual([1, 0]);
  });

  it("streams a long corpus into segments, and finds texts on both sides of a cut", async () => {
    async function* numbers() {
      for (let number = 0; number < 66_000; number++) yield `dog ${number}`;
    }
    const done: number[] = [];
    const index = await openIndex(
      await buildIndex(numbers(), { ...options, onProgress: (count) => done.push(count) }),
    );
    expect(done).toEqual([65_536, 66_000]);
    for (const exact of [false, true]) {
      const { matches } = await index.search(["hund 65535", "hund 65536"], { from, to, exact });
      expect(matches.map(([best]) => [best.index, best.line, best.text])).toEqual([
        [65_535, 65_536, "dog 65535"],
        [65_536, 65_537, "dog 65536"],
      ]);
    }
  });

  it("can start empty", async () => {
    const empty = await buildIndex([], options);
    expect((await (await openIndex(empty)).search(["hund"], { from })).matches).toEqual([[]]);
    const index = await openIndex(await extendIndex(empty, ["", "dog"], options));
    expect((await index.search(["hund"], { from })).matches).toMatchObject([[{ line: 2 }]]);
  });

  it("refuses another pack and another space, and asks for its own when it needs it", async () => {
    const index = await openIndex(whole);
    const other = tinyEncoder("en", { seed: 2 });
    await expect(extendIndex(whole, ["dog"], { encoder: other })).rejects.toMatchObject(
      coded("PACK_MISMATCH"),
    );
    await expect(index.search([], { from, to: other })).rejects.toMatchObject(
      coded("PACK_MISMATCH"),
    );
    await expect(
      index.search([], { from: tinyEncoder("de", { space: "far" }) }),
    ).rejects.toMatchObject(coded("SPACE_MISMATCH"));
    await expect(index.search(["hund"], { from, exact: true })).rejects.toMatchObject(
      coded("PACK_NEEDED"),
    );
  });

  it("is not given a segment that would keep it from opening", async () => {
    const encode = (texts: readonly string[]) =>
      to.encode(texts).map((text) => ({
        ...text,
        words: text.words.map((word, at) => (at > 0 ? word : { ...word, weight: 0 })),
      }));
    await expect(
      extendIndex(whole, ["the dog"], { encoder: { ...to, encode } }),
    ).rejects.toMatchObject(coded("INVALID_OPTION"));
  });

  it.each([["dog"], [[7]], [[null]], [[{ text: "dog", id: 7 }]], [[{ text: "dog", line: 0 }]]])(
    "is not built from %j",
    async (entries) => {
      await expect(buildIndex(entries as string[], options)).rejects.toMatchObject(
        coded("INVALID_TEXT"),
      );
    },
  );
});

describe("the index format", () => {
  it("still opens version 1, with its ids and with lines that count on", async () => {
    const index = await openIndex(fixture);
    const asked = ["der alte hund schläft", "katze frisst fisch", "bäcker verkauft brot"];
    const { matches } = await index.search(asked, { from, top: 1 });
    const entries = [
      { index: 0, id: "dog", line: 1, text: "The old dog sleeps." },
      { index: 1, line: 3, text: "The cat eats fish." },
      { index: 2, id: "bäcker", line: 4, text: "The baker sells warm bread — 1984." },
    ];
    const scoreOf = (at: number) =>
      weighted.score(from.encode(asked)[at], to.encode([entries[at].text])[0]) ?? 0;
    expect(matches.flat()).toEqual(
      entries.map((entry, at) => ({
        ...entry,
        score: expect.closeTo(scoreOf(at), 5),
        margin: expect.any(Number),
      })),
    );
  });

  it("ignores bytes past its end, and drops them when it is added to", async () => {
    const torn = Uint8Array.from([...whole, 1, 2, 3]);
    expect((await openIndex(torn)).size).toBe(corpus.length);
    expect(await extendIndex(torn, ["dog"], options)).toEqual(
      await extendIndex(whole, ["dog"], options),
    );
  });

  it("has a typed error for every truncation and every changed byte", async () => {
    const bytes = readFileSync(fixture);
    for (let at = 0; at < bytes.length; at++) {
      for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 0x41)]) {
        const code = await openIndex(damaged).catch((error) => error.code);
        expect(code, `byte ${at}`).toMatch(/^CLSTS_(INVALID_INDEX|UNSUPPORTED_VERSION)$/);
      }
    }
  });

  const format = { kind: "segment", version: 1, name: "segment" };
  const sections = Object.fromEntries(readContainer(whole.subarray(HEADER_BYTES), format).sections);

  it.each(Object.keys(sections).filter((name) => name !== "id.bytes"))(
    "is not fooled by a good checksum over a bad %s",
    async (name) => {
      const { [name]: section, ...others } = sections;
      const faults = [others, { ...others, [name]: section.subarray(8) }];
      if (name !== "text.bytes") {
        faults.push({ ...others, [name]: section.map(() => (name === "lines" ? 0 : 0xfe)) });
      }
      for (const fault of faults) {
        const segment = writeContainer(fault, format);
        const bytes = Buffer.concat([writeHeader(HEADER_BYTES + segment.length), segment]);
        await expect(openIndex(bytes)).rejects.toMatchObject(coded("INVALID_INDEX"));
      }
    },
  );
});
