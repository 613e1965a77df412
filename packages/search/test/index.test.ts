import { optimal, weighted } from "@clsts/scorers";
import { buildIndex, createIndex, extendIndex, openIndex, search } from "@clsts/search";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LocalHost } from "../src/host.js";
import { cutIntoPassages } from "../src/indexing/passages.js";
import { Index } from "../src/indexing/text-index.js";
import { openIndexAt } from "../src/open-index.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const [queries, corpus] = [sentences("de", 40), sentences("en", 400)];
const whole = await buildIndex(corpus, options);

const figures = ({ matches }) =>
  matches.map((list) => list.map(({ index, score, margin }) => ({ index, score, margin })));
const coded = (code: string) => ({ code: `CLSTS_${code}` });

describe("an index", () => {
  it.each([
    ["the default scorer", {}],
    ["another scorer", { scorer: optimal }],
    ["exact search", { exact: true }],
  ])("gives what its texts give with %s, in batches of any size", async (_, settings) => {
    const index = await openIndex(
      await extendIndex(
        await buildIndex(corpus.slice(0, 120), options),
        corpus.slice(120),
        options,
      ),
    );
    const inBatches = fc.asyncProperty(
      fc.integer({ min: 1, max: queries.length }),
      async (size) => {
        const batches = queries.flatMap((_, at) =>
          at % size ? [] : [queries.slice(at, at + size)],
        );
        const results = await Promise.all(
          batches.map((batch) => index.search(batch, { ...settings, from, to })),
        );
        const texts = to.encode(corpus);
        const arrays = batches.map((batch) => search(from.encode(batch), texts, settings));
        expect(results.map(figures)).toEqual((await Promise.all(arrays)).map(figures));
      },
    );
    await fc.assert(inBatches, { numRuns: 4, examples: [[1], [queries.length]] });
  });

  it.each([Infinity, 1])(
    "finds what a fresh one finds after any edits (postings from %d)",
    (passagesForPostings) => {
      const site = {
        hosting: (_, work) => work(new LocalHost(weighted, undefined, { passagesForPostings })),
        options: [],
      };
      const id = fc.nat(299);
      const entry = fc.record({
        id,
        text: fc.constantFrom(...sentences("en", 900), "Zürich 7", "Zürichs 8"),
      });
      const edit = fc.oneof(
        fc.record({ put: fc.array(entry, { maxLength: 30, size: "max" }) }),
        fc.record({ remove: fc.array(id, { maxLength: 60, size: "max" }) }),
        fc.constantFrom({ search: true }, { reopen: true }),
      );
      const found = async (index) =>
        (await index.search([...queries, "zürich 7"], { from })).matches.map((list) =>
          list.map(({ line, ...match }) => match),
        );
      const property = fc.asyncProperty(fc.array(edit, { minLength: 4 }), async (edits) => {
        let survivors = corpus.map((text, at) => ({ id: at % 300, text }));
        let index = new Index(site);
        await index.put(survivors, options);
        for (const { put = [], remove = [], search, reopen } of edits) {
          if (reopen) index = await openIndexAt(site, await index.save(), {});
          if (search) await found(index);
          await Promise.all([index.put(put, options), index.remove(remove)]);
          const gone = [...remove, ...put.map((added) => added.id)];
          survivors = [...survivors.filter((own) => !gone.includes(own.id)), ...put];
        }
        const fresh = new Index(site);
        await fresh.put(survivors, options);
        expect(index.size).toBe(survivors.length);
        expect(await found(index)).toEqual(await found(fresh));
      });
      return fc.assert(property, { numRuns: 20 });
    },
  );

  it("takes back the room of what is removed", async () => {
    const index = await createIndex(corpus, options);
    const others = sentences("de", 300).map((text) => ({ id: "other", text }));
    await index.put(others, options);
    expect(await index.remove(["other", "absent"])).toBe(300);
    expect((await index.save()).length).toBe(whole.length);
  });

  it.each([false, true])(
    "lets no filter hide a match that passes it (exact: %s)",
    async (exact) => {
      const entries = corpus.map((text, at) => ({ text, metadata: { group: at % 37 } }));
      const filter = ({ metadata }) => metadata.group === 5;
      const texts = async (index, own = {}) =>
        (await index.search(queries, { from, to, exact, top: 20, ...own })).matches.map((list) =>
          list.map(({ text }) => text).sort(),
        );
      const expected = await texts(await createIndex(entries.filter(filter), options));
      expect(expected.flat().length).toBeGreaterThan(100);
      expect(await texts(await createIndex(entries, options), { filter })).toEqual(expected);
    },
  );

  it("refuses a filter that would let everything through as a promise", async () => {
    const search = (await openIndex(whole)).search(["hund"], { from, filter: async () => false });
    await expect(search).rejects.toMatchObject(coded("INVALID_OPTION"));
  });

  it("puts a verbatim match first, and tells a question from a statement", async () => {
    const index = await createIndex(
      ["The dog sleeps.", "the dog sleeps.", "the dog sleeps?"],
      options,
    );
    const best = async (query, encoder) =>
      (await index.search([query], { from: encoder })).matches[0][0].index;
    expect([await best("the dog sleeps.", to), await best("der hund schläft?", from)]).toEqual([
      1, 2,
    ]);
  });

  it.each([false, true])("finds a long text once, by its passage (exact: %s)", async (exact) => {
    const filler = "The cat eats fish. ".repeat(600);
    const text = `${filler}\n\nThe old baker sells warm bread 1984. Bread!\n\n${filler}`;
    const index = await createIndex([text, "the river"], options);
    const { matches } = await index.search(["bäcker verkauft brot", text], {
      from,
      to,
      exact,
      explain: true,
    });
    const [{ passage, links }] = matches[0];
    expect(matches.map((list) => list.map(({ index }) => index))).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect(passage.end - passage.start).toBeLessThanOrEqual(1200);
    const words = links
      .filter(({ similarity }) => similarity > 0.99)
      .map(({ target }) => text.slice(target.start, target.end));
    expect(words).toEqual(["baker", "sells", "bread", "Bread"]);
  });

  it("grows with a later pack of its space, and refuses another space", async () => {
    const index = await openIndex(whole);
    const later = tinyEncoder("en", { seed: 2 });
    await index.put(["boat crosses 77"], { encoder: later });
    const { matches } = await index.search(["boot quert 77"], {
      from: tinyEncoder("de", { seed: 2 }),
    });
    expect(matches[0][0]).toMatchObject({ index: 400, line: 401, score: expect.closeTo(1, 4) });
    const far = tinyEncoder("en", { space: "far" });
    await expect(index.put(["dog"], { encoder: far })).rejects.toMatchObject(
      coded("SPACE_MISMATCH"),
    );
    await expect(index.search(["dog"], { from: far })).rejects.toMatchObject(
      coded("SPACE_MISMATCH"),
    );
    await expect(index.search(["hund"], { from, to: from })).rejects.toMatchObject(
      coded("PACK_MISMATCH"),
    );
    await expect(index.search(["hund"], { from, exact: true })).rejects.toMatchObject(
      coded("PACK_NEEDED"),
    );
  });

  it("can start empty", async () => {
    const index = await openIndex(await buildIndex([], options));
    expect((await index.search(["hund"], { from })).matches).toEqual([[]]);
    await index.put(["", "dog"], options);
    expect((await index.search(["hund"], { from })).matches).toMatchObject([[{ line: 2 }]]);
  });

  it.each([
    7,
    null,
    { text: "dog", id: {} },
    { text: "dog", line: 0 },
    { text: "dog", title: "Dogs" },
    { text: "dog", metadata: { when: new Date() } },
    { text: "dog", metadata: [Number.NaN] },
  ])("takes no part of a put that has %j", async (entry) => {
    const index = await createIndex([{ id: 1, text: "cat" }], options);
    await expect(index.put([{ id: 1, text: "dog" }, entry], options)).rejects.toMatchObject(
      coded("INVALID_TEXT"),
    );
    expect([...index.entries()]).toMatchObject([{ text: "cat" }]);
  });
});

it("passages are short, in order, and leave out only white space", () => {
  const piece = fc.constantFrom(
    "word ",
    "Stop. ",
    "\n\n",
    "猫が魚を食べる",
    "x".repeat(700),
    "😀".repeat(300),
  );
  const property = fc.property(fc.array(piece, { maxLength: 200, size: "max" }), (pieces) => {
    const text = pieces.join("");
    const passages = cutIntoPassages(text, "en").map(({ start, end }) => text.slice(start, end));
    expect(passages.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    expect(passages.filter((own) => own.length > 1200 || !own.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { numRuns: 40 });
});
