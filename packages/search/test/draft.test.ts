import { meaning, type Reader } from "@clsts/scorers";
import { readerOf } from "@clsts/scorers/internal";
import { expect, it } from "vitest";
import { LocalHost } from "../src/host.js";
import { type Drafting, drafterFor, draftingWith } from "../src/indexing/draft.js";
import { readEntries } from "../src/indexing/read-entries.js";
import { Index } from "../src/indexing/text-index.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const encoders = { en: tinyEncoder("en"), de: tinyEncoder("de") };
const site = { hosting: (_, work) => work(new LocalHost(meaning)), options: [] };

async function saved(texts: string[], drafting: Drafting, isOnlySaved = false) {
  const addition = await readEntries(texts, drafting, { languages: [] }, { isOnlySaved });
  const bytes = await new Index(site, addition.collection).save();
  return { coverage: addition.coverage, bytes: Buffer.from(bytes).toString("latin1") };
}

it("a corpus read as numbers gives the index that its encoded words give", async () => {
  const odd = ["Zürich's 500 MB, 500MB", "DOGS dogs ﬁsh", "猫 😀 cat’s 1,984.5", "e\u0301 é", "…"];
  const texts = [...sentences("en", 300), ...odd, ...odd.map((text) => `old ${text}`)];
  const drafting = draftingWith(readerOf(encoders.en));
  const foreign = { ...encoders.en, encode: (own) => encoders.en.encode(own) };
  const expected = await saved(texts, draftingWith(readerOf(foreign)));
  expect(await saved(texts, drafting, true)).toEqual(expected);
  expect(await saved(texts, drafting)).toEqual(expected);
});

it("an index is the same whoever drafts its runs, and however far ahead", async () => {
  // A run is full at two million characters, and blank texts fill one at no cost.
  const texts = sentences("en", 12).flatMap((text, at) => [
    `${text} name${at} name${at >> 1}`,
    `hund ${at % 3}x`,
    " ".repeat(2 ** 21),
  ]);
  const reader: Reader = {
    detect: async (own, known) =>
      own.map((_, at) => ["en", "de", null][(at + (known.get("de") ?? 0)) % 3]),
    readings: async () => [],
    encoderOf: async (tag) => encoders[tag],
  };
  const inTurns: Drafting = async function* (assignments) {
    const drafters = [0, 1, 2].map((number) => drafterFor(reader, number));
    const drafts = [];
    let count = 0;
    for await (const assignment of assignments) {
      drafts.push(structuredClone(await drafters[count % 3](assignment)));
      if (count++ % 4 === 0) yield* drafts.splice(0);
    }
    yield* drafts;
  };
  const [ours, theirs] = [
    await saved(texts, inTurns, true),
    await saved(texts, draftingWith(reader)),
  ];
  expect(ours.bytes === theirs.bytes).toBe(true);
});
