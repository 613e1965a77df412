import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createIndex, dedupe, embed, openIndex, search } from "../src/index.js";
import { english, randomLines, spanish } from "./samples.js";

// Both files are model-written.
const read = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const { documents, queries } = JSON.parse(read("faq.json"));
const articles = documents.map(({ id, title, body, category }) => ({
  id,
  text: `${title}\n${body}`,
  metadata: { category },
}));

describe("a collection in many languages, with no language given", () => {
  it("answers a help centre's queries, alike as an array and as a saved index", async () => {
    const texts = queries.map(({ text }) => text);
    const hits = await search(texts, articles);
    expect(
      hits.filter(([best], at) => best?.id === queries[at].answer).length,
    ).toBeGreaterThanOrEqual(39);
    const index = await openIndex(await (await createIndex(articles)).save());
    expect(await index.search(texts)).toEqual(hits);
  });

  it("finds each ticket another of its topic", async () => {
    const tickets = read("tickets.tsv")
      .trimEnd()
      .split("\n")
      .map((row) => row.split("\t"));
    const texts = tickets.map(([, , text]) => text);
    const hits = await search(texts, texts, { top: 2 });
    expect(hits.map(([own]) => own.index)).toEqual([...texts.keys()]);
    expect(
      hits.filter(([, other], at) => tickets[other.index][0] === tickets[at][0]).length,
    ).toBeGreaterThanOrEqual(24);
  });

  it("takes calls in the order in which they are made, and links every occurrence", async () => {
    const index = await createIndex(articles);
    const text = "The dog barks. A dog is in the garden.";
    const calls = [
      index.put([{ id: "refund", text }]),
      index.search("el perro", { explain: true }),
      index.remove(["refund"]),
    ];
    const [, [best], removed] = await Promise.all(calls);
    expect([best.id, best.language, removed]).toEqual(["refund", "en", 1]);
    expect(best.links.map(({ source, target }) => [source.text, target.start])).toEqual([
      ["perro", 4],
      ["perro", 17],
    ]);
  });

  it("is searched while many searches wait for streams that search too", async () => {
    async function* found() {
      yield* (await search(spanish[0], english, { top: 1 })).map(({ text }) => text);
    }
    const hits = await Promise.all(Array.from({ length: 20 }, () => search(spanish[0], found())));
    expect(hits.map(([{ text }]) => text)).toEqual(Array(20).fill(english[0]));
  });

  it("is embedded and deduplicated", async () => {
    expect((await embed([english[0], "?"])).map((vector) => vector?.length)).toEqual([
      128,
      undefined,
    ]);
    const texts = [
      ...english,
      ...spanish,
      "The cat is asleep on the couch",
      "Room 12 is free",
      "Room 13 is free",
      english[1],
    ];
    expect(await dedupe(texts)).toEqual([
      [0, 3],
      [1, 4, 9],
      [2, 5],
    ]);
  });
});

it("the built package gives the same on two threads", async () => {
  const built = await import("../dist/lib/index.js");
  const [asked, corpus] = [randomLines("de", 400), randomLines("en", 3000)].map((text) =>
    text.split("\n"),
  );
  const options = { from: "de", to: "en" };
  expect(await built.search(asked, corpus, { ...options, threads: 2 })).toEqual(
    await search(asked, corpus, options),
  );
});
