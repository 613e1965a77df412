import { describe, expect, it } from "vitest";
import {
  align,
  buildIndex,
  check,
  loadPack,
  mine,
  openIndex,
  score,
  scorePairs,
  search,
} from "../src/index.js";
import { axisPack, english, records, spanish, swahili } from "./samples.js";

describe("scorePairs", () => {
  const pairs = Array.from({ length: 450 }, (_, at) => {
    return { source: spanish[at % spanish.length], target: english[at % 2] };
  });

  it("gives each pair, in order, what score gives it", async () => {
    const results = await scorePairs(pairs, { explain: true });
    expect(results).toHaveLength(pairs.length);
    for (const at of [0, 199, 200, 449]) {
      const { source, target } = pairs[at];
      expect(results[at]).toEqual(await score(source, target, { explain: true }));
    }
  });

  it("warns once of a side's unread texts, and of each pair that is too long", async () => {
    const warnings: string[] = [];
    const unread = { source: swahili, target: english[0] };
    const long = { source: "el perro ".repeat(20_000), target: english[0] };
    const results = await scorePairs([unread, ...pairs, unread, long], {
      onWarning: (text) => warnings.push(text),
    });
    expect(results.flatMap(({ score }, at) => (score === null ? at : []))).toEqual([0, 451, 452]);
    expect(warnings).toEqual([
      expect.stringMatching(/^The list of sources: .* no pack/),
      expect.stringMatching(/^The pair at index 452 is skipped/),
    ]);
  });
});

describe("score", () => {
  it("needs only two texts, and agrees with the command line", async () => {
    const [{ line: _, ...printed }] = records(["score", spanish[0], english[0]]);
    expect(await score(spanish[0], english[0])).toEqual(printed);
  });

  it("links words by offsets into the texts", async () => {
    const { links = [] } = await score(spanish[0], english[0], { explain: true });
    const pairs = links.map(({ source, target }) => [
      spanish[0].slice(source.start, source.end),
      english[0].slice(target.start, target.end),
    ]);
    expect(pairs).toContainEqual(["perro", "dog"]);
  });

  it("takes packs, and a scorer by name or as an object", async () => {
    const from = await loadPack(axisPack("it", ["il", "cane"]));
    const to = await loadPack(axisPack("en", ["the", "dog"]));
    expect((await score("cane", "the dog", { from, to, scorer: "greedy" })).score).toBeCloseTo(
      0.75,
      3,
    );
    const scorer = {
      name: "plain",
      score: () => 1,
      prepare: () => ({ name: "prepared", score: () => 2 }),
    };
    expect((await score("cane", "dog", { from, to, scorer })).score).toBe(2);
  });

  it("takes an encoder of the caller's, and refuses faulty vectors from it", async () => {
    const encoderOf = (...vector: number[]) => {
      const word = { form: "x", vector: new Float32Array(vector), norm: 1, known: true, weight: 1 };
      const text = { tokens: [{ text: "x", start: 0, end: 1 }], words: [word] };
      return { language: "mul", space: "own", encode: () => [text] };
    };
    const against = (...vector: number[]) =>
      score("x", "x", { from: encoderOf(1, 0), to: encoderOf(...vector), scorer: "optimal" });
    expect((await against(0.6, 0.8)).score).toBeCloseTo(0.6, 3);
    await expect(against(NaN, 1)).rejects.toMatchObject({ code: "CLSTS_INVALID_ENCODER" });
    await expect(against(1, 0, 0)).rejects.toThrow(/dimensions/);
  });

  it("gives an empty text no score", async () => {
    expect(await score("", "dog")).toEqual({
      score: null,
      coverage: [0, 1],
      languages: ["en", "en"],
    });
  });

  it("gives a language with no pack no score, and says why", async () => {
    const warnings: string[] = [];
    const result = await score(swahili, english[0], { onWarning: (text) => warnings.push(text) });
    expect(result).toMatchObject({ score: null, languages: [null, "en"] });
    expect(warnings).toEqual([expect.stringContaining("a language that has no pack")]);
  });

  it.each([
    ["pan", "bread", "es"],
    ["mar", "sea", "es"],
    ["Kind", "child", "de"],
    ["pain", "bread", "fr"],
    ["pain", "ache", "en"],
  ])("reads %j beside %j as %s", async (word, partner, language) => {
    const result = await score(word, partner);
    expect(result.languages).toEqual([language, "en"]);
    expect(result.score).toBeGreaterThan(0.5);
  });

  it.each([
    ["pan", "window"],
    ["mar", "chair"],
    ["Kind", "engine"],
  ])("finds no reading of %j that is close to %j", async (word, partner) => {
    expect((await score(word, partner)).score).toBeLessThan(0.3);
  });

  it.each(["Ngũgĩ wa Thiong'o", "Xiaomi Redmi Note 12", "SKU-4471-XQZ", "1984"])(
    "does not take %j for a foreign language",
    async (text) => {
      expect((await score(text, text)).score).toBeCloseTo(1);
    },
  );

  it("refuses what is not a text", async () => {
    await expect(score("perro", undefined as never)).rejects.toMatchObject({
      code: "CLSTS_INVALID_TEXT",
    });
  });
});

describe("search", () => {
  it("finds each query's translation", async () => {
    const matches = await search([...spanish, ""], english.toReversed(), { top: 1 });
    expect(matches.map((list) => list.map(({ index }) => index))).toEqual([[2], [1], [0], []]);
  });
});

describe("every function", () => {
  const entry = { source: "dog", target: "perro" };
  const calls: Record<string, (options: never) => Promise<unknown>> = {
    score: (options) => score("perro", "dog", options),
    search: (options) => search(["perro"], ["dog"], options),
    mine: (options) => mine(["perro"], ["dog"], options),
    align: (options) => align("perro", "dog", options),
    check: (options) => check([entry], options),
    buildIndex: (options) => buildIndex(["dog"], Object.assign({ from: "en" }, options)),
    async "an index's search"(options) {
      const index = await openIndex(await buildIndex(["dog"], { from: "en" }));
      return index.search(["perro"], options);
    },
  };

  describe.each(Object.entries(calls))("%s", (_, call) => {
    it("names a misspelt option and the right ones, but passes over an undefined one", async () => {
      await expect(call({ form: "es" } as never)).rejects.toThrow(/no option "form".* from, /);
      await expect(call({ form: undefined } as never)).resolves.toBeDefined();
    });

    it("refuses options, languages and scorers of the wrong type", async () => {
      const pending = loadPack(axisPack("it", ["il", "cane"]));
      for (const options of ["es", { from: null }, { from: pending }, { scorer: null }]) {
        await expect(call(options as never)).rejects.toMatchObject({
          code: "CLSTS_INVALID_OPTION",
        });
      }
    });

    it("stops when it is aborted", async () => {
      const options = { signal: AbortSignal.abort() };
      await expect(call(options as never)).rejects.toMatchObject({ name: "AbortError" });
    });
  });

  it("gives nothing for no texts", async () => {
    expect(await search(["perro"], [])).toEqual([[]]);
    expect([await mine([], []), await align("", ""), await check([])]).toEqual([[], [], []]);
  });

  it("refuses a lone text for a list, and a list with a hole", async () => {
    const refusal = { code: "CLSTS_INVALID_TEXT", message: expect.stringContaining("corpus") };
    await expect(search([], "dog" as never)).rejects.toMatchObject(refusal);
    await expect(search([], new Array(1))).rejects.toMatchObject(refusal);
  });
});
