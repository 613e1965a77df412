import { gzipSync } from "node:zlib";
import { mo } from "gettext-parser";
import { expect, it } from "vitest";
import { readRecipes } from "../src/recipe.js";
import type { TextKind } from "../src/sources.js";
import { readTexts } from "../src/texts/read-texts.js";
import { scratchFolder } from "./scratch-folder.js";

const recipes = (await readRecipes()).filter(({ language }) => ["en", "pt"].includes(language));

/** Reads one package that is already unpacked, so nothing is fetched. */
async function read(kind: TextKind, name: string, files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([path, data]) => [`${name}/usr/share/${path}`, data]);
  const cache = await scratchFolder(Object.fromEntries(entries));
  const sources = [{ name, licence: "MIT", kind, packages: [name] }];
  const corpus = await readTexts(sources, recipes, cache, () => {});
  const pairs = Object.fromEntries([...corpus.pairs].map(([file, lines]) => [file, [...lines]]));
  return { pairs, english: [...corpus.english] };
}

function catalogue(messages: Record<string, string>): Buffer {
  const entries = Object.entries(messages).map(([msgid, it]) => [msgid, { msgid, msgstr: [it] }]);
  const translations = { "": Object.fromEntries(entries) };
  return mo.compile({ charset: "utf-8", headers: {}, translations });
}

it("takes distinct pairs and English examples from a dictionary", async () => {
  const entry = 'gato /gatu/\ncat, Cat\n  "um gato dorme aqui"  - A cat sleeps here.'.padEnd(128);
  const files = {
    "dictd/freedict-por-eng.index": "gato\tA\tCA",
    "dictd/freedict-por-eng.dict.dz": gzipSync(entry),
  };
  expect(await read("dictionary", "dict-freedict-por-eng", files)).toEqual({
    pairs: { "pt-en.dictionary": ["gato\tcat", "um gato dorme aqui\ta cat sleeps here"] },
    english: ["a cat sleeps here"],
  });
});

it("refuses a dictionary of a language that has no recipe", async () => {
  await expect(read("dictionary", "dict-freedict-swe-eng", { none: "" })).rejects.toThrow(
    "must join two recipes' languages",
  );
});

it.each([
  ["dialogue", ["we ride at dawn"]],
  ["interface", []],
] as const)("takes %s from the recipe's locale alone", async (kind, english) => {
  const files = {
    "locale/pt_BR/LC_MESSAGES/game.mo": catalogue({ "We ride\tat dawn.": "Vamos.", "Ok!": "OK" }),
    "locale/pt/LC_MESSAGES/game.mo": catalogue({ Train: "Comboio" }),
  };
  const pairs = { [`en-pt.${kind}`]: ["we ride at dawn\tvamos"] };
  expect(await read(kind, "game", files)).toEqual({ pairs, english });
});

it("pairs an emoji's names, and its keywords", async () => {
  const xml = (keywords: string, name: string, other: string) =>
    `<ldml><annotation cp="🐈">${keywords}</annotation><annotation cp="🐈" type="tts">${name}</annotation>
     <!-- <annotation cp="🐈">old</annotation> --><annotation cp="🐕">${other}</annotation></ldml>`;
  const { pairs } = await read("emoji", "cldr", {
    "unicode/cldr/common/annotations/en.xml": xml("fur &amp; paws | pet", "cat", "dog"),
    "unicode/cldr/common/annotations/pt.xml": xml("pelo | bicho", "gato", "↑↑↑"),
  });
  expect(pairs).toEqual({ "en-pt.emoji": ["fur paws pet\tpelo bicho", "cat\tgato"] });
});

it("takes WordNet's examples of 4 to 25 words", async () => {
  const { english } = await read("wordnet", "wordnet", {
    "wordnet/data.noun": '  1 the "licence of this very file"\n01 n cat | a pet; "a small cat"',
    "wordnet/data.verb": '02 v nap | sleep; "She naps after lunch"; "she naps after lunch!"',
    "wordnet/data.adj": `03 a long | lengthy; "${"long ".repeat(26)}"`,
    "wordnet/data.adv": "",
  });
  expect(english).toEqual(["she naps after lunch"]);
});
