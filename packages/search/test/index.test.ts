import { optimal, type Scorer, weighted } from "@clsts/scorers";
import { buildIndex, extendIndex, type IndexSearchResult, openIndex, search } from "@clsts/search";
import { describe, expect, it } from "vitest";
import { HEADER_BYTES } from "../src/indexing/index-file.js";
import { readSegment } from "../src/indexing/segment.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const [queries, corpus] = [sentences("de", 90), sentences("en", 300)];
const whole = await buildIndex(corpus, options);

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
    for (const wrong of [from, tinyEncoder("en", { space: "far" })]) {
      await expect(index.search([], { from, to: wrong })).rejects.toMatchObject(
        coded("PACK_MISMATCH"),
      );
    }
    await expect(
      index.search([], { from: tinyEncoder("de", { space: "far" }) }),
    ).rejects.toMatchObject(coded("SPACE_MISMATCH"));
    await expect(index.search(["hund"], { from, exact: true })).rejects.toMatchObject(
      coded("PACK_NEEDED"),
    );
  });

  it("is searched exactly with a later pack of its space, and warns of that", async () => {
    const later = tinyEncoder("en", { seed: 2 });
    const warnings: string[] = [];
    const settings = { from, exact: true, onWarning: (text: string) => warnings.push(text) };
    const index = await openIndex(whole);
    await index.search(queries, { ...settings, to });
    const found = await index.search(queries, { ...settings, to: later });
    const { matches } = await search(from.encode(queries), later.encode(corpus), { exact: true });
    expect(figures(found)).toEqual(matches);
    expect(warnings).toEqual([
      expect.stringContaining(`scored with the en pack ${later.checksum}`),
    ]);
  });

  it("is built again in another space from its own entries", async () => {
    const entries = [{ text: "the dog", id: "dog", line: 7 }, "", "a cat"];
    const far = { encoder: tinyEncoder("en", { space: "far", seed: 2 }) };
    const old = await openIndex(await buildIndex(entries, options));
    expect(await buildIndex(old.entries(), far)).toEqual(await buildIndex(entries, far));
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
