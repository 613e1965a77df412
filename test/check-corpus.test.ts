import { openPack } from "@clsts/languages/node";
import { createEncoder } from "@clsts/scorers";
import { wordTable } from "@clsts/scorers/internal";
import { embed } from "@clsts/search";
import { describe, expect, it } from "vitest";
import { inWindows } from "../packages/check/src/blocks.js";
import { checkEntries } from "../packages/check/src/index.js";
import { Concordance } from "../packages/check/src/meaning/concordance.js";
import { Side } from "../packages/check/src/meaning/pair.js";
import { PooledTexts } from "../packages/check/src/meaning/pooled-texts.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const [english, german] = [
  createEncoder(await openPack("en")),
  createEncoder(await openPack("de")),
];
const WORDS = "the a dog cat sleeps garden house river in near quickly zzqx 42".split(" ");
const texts = Array.from({ length: 30 }, (_, text) =>
  Array.from({ length: 1 + (text % 7) }, (_, at) => WORDS[(text * text + at * text) % 13]).join(
    " ",
  ),
);
const sides = english.encode(texts).map((text, at) => new Side(text, texts[at]));

describe("a corpus", () => {
  it("has each entry in one window, between its neighbours, and a last window of full size", async () => {
    const entries = Array.from({ length: 6010 }, (_, at) => ({ source: "a", target: "b", at }));
    const spans: number[][] = [];
    for await (const { entries: all, start, end } of inWindows([entries]))
      spans.push([0, start, end - 1, all.length - 1].map((place) => all[place].at));
    expect(spans).toEqual([
      [0, 0, 2999, 3029],
      [2970, 3000, 5999, 6009],
      [3010, 6000, 6009, 6009],
    ]);
  });

  it("has a swap across two windows placed, among the caller's own entries", async () => {
    const entries = Array.from({ length: 3002 }, () => ({ source: "Water", target: "Wasser" }));
    entries[2999] = {
      source: "The dog sleeps in the garden",
      target: "Ich trinke gern roten Wein",
    };
    entries[3000] = { source: "I like to drink red wine", target: "Der Hund schläft im Garten" };
    const options = { from: "en", to: "de", encoders: [english, german] as const, corpus: true };
    const found: number[][] = [];
    for await (const { entry, belongsTo } of checkEntries(entries, options))
      found.push([entry, belongsTo].map((each) => entries.indexOf(each as never)));
    expect(found).toEqual([
      [2999, 3000],
      [3000, 2999],
    ]);
  });

  const NAME_THREADS = `
    const threads = require("node:worker_threads");
    threads.Worker = new Proxy(threads.Worker, {
      construct: (Worker, args) => (console.error(String(args[0])), new Worker(...args)),
    });`;

  it("has the same findings with a helper, and with workers, as on one thread", () => {
    const UNRELATED = "The dog sleeps in the garden\tIch trinke gern roten Wein";
    const rows = Array.from({ length: 40_000 }, (_, at) =>
      at % 997 === 0 ? "Room 101\tRaum 102" : at % 991 === 0 ? UNRELATED : "Water\tWasser",
    );
    const cwd = temporaryFolder({ "pairs.tsv": rows.join("\n"), "spy.cjs": NAME_THREADS });
    const args = "check pairs.tsv --from en --to de --format tsv --threads".split(" ");
    const env = { ...process.env, NODE_OPTIONS: "--require ./spy.cjs" };
    const runs = ["1", "2", "3"].map((threads) => clsts([...args, threads], { cwd, env }));
    expect(runs.map(({ stderr }) => stderr.match(/\w+(?=-worker)/g))).toEqual([
      null,
      ["judge"],
      ["corpus", "corpus"],
    ]);
    const [one, ...more] = runs.map(({ stdout }) => stdout);
    expect(one.match(/\tnumbers\t/g)).toHaveLength(41);
    expect(one.match(/\tmistranslated\t/g)).toHaveLength(40);
    expect(more).toEqual([one, one]);
  });
});

describe("the flat forms of a window's texts", () => {
  it("list each stem's texts as a scan does", () => {
    const pairs = sides.map((side) => {
      const rest = { score: 1, denials: [], isCut: false, similarities: undefined };
      return { source: side, target: side, ...rest };
    });
    const concordance = new Concordance(pairs);
    const accused = concordance.standIns(pairs[5]);
    // A text that recurs counts once.
    const others = sides.filter(
      (_, at) => texts.indexOf(texts[at]) === at && texts[at] !== texts[5],
    );
    for (const stem of [...sides.flatMap(({ stems }) => stems), 1]) {
      const { length } = others.filter(({ stems }) => stems.includes(stem));
      expect(concordance.countTogether(stem, stem, accused)).toBe(length);
    }
  });

  it("are as alike as their embeddings", () => {
    const [query] = english.encode([texts[6]]);
    const [own, ...others] = embed([query, ...sides.slice(3, 24).map(({ text }) => text)]);
    const likeness = new PooledTexts(sides).likenessTo(new Side(query, texts[6]), 3, 24);
    for (const [at, other] of others.entries()) {
      const cosine = other?.reduce((sum, value, column) => sum + value * (own?.[column] ?? 0), 0);
      expect(likeness[at] / likeness[6 - 3]).toBeCloseTo(cosine ?? 0, 4);
    }
  });

  it("stay the same after the word table has started over", () => {
    const [text] = english.encode(["The dog doesn't sleep."]);
    const side = new Side(text, "");
    const { stems } = new Side(text, "");
    Object.assign(wordTable(), { capacity: 0 }).makeRoom();
    expect(side.stems).toEqual(stems);
    expect(side.text.words).toEqual(english.encode([text.text])[0].words);
  });
});
