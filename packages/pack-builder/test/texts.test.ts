import { gzipSync } from "node:zlib";
import { mo } from "gettext-parser";
import { expect, it } from "vitest";
import { readDebianSource } from "../src/texts/debian.js";
import { readTrainingData } from "../src/texts/training-data.js";
import { scratchFolder } from "./scratch-folder.js";

/** Reads one package that is already unpacked, so nothing is fetched. */
async function read(kind, name, files, language) {
  const entries = Object.entries(files).map(([path, data]) => [`${name}/usr/share/${path}`, data]);
  const cache = await scratchFolder(Object.fromEntries(entries));
  const source = { name, licence: "MIT", kind, packages: [name] };
  return (await readDebianSource(source, language, cache)).pairs;
}

function catalogue(messages) {
  const entries = Object.entries(messages).map(([msgid, it]) => [msgid, { msgid, msgstr: [it] }]);
  const translations = { "": Object.fromEntries(entries) };
  return mo.compile({ charset: "utf-8", headers: {}, translations });
}

it("puts English first, whichever way a dictionary runs, and skips other languages'", async () => {
  const dictionary = (name, entry, language) => {
    const files = {
      [`dictd/freedict-${name}.index`]: "word\tA\tBA",
      [`dictd/freedict-${name}.dict.dz`]: gzipSync(entry.padEnd(64, "\n")),
    };
    return read("dictionary", `dict-freedict-${name}`, files, language);
  };
  expect(await dictionary("swe-eng", "katt\ncat", "sv")).toEqual([["cat", "katt"]]);
  expect(await dictionary("eng-swe", "cat\nkatt", "sv")).toEqual([["cat", "katt"]]);
  expect(await dictionary("eng-swe", "cat\nkatt", "da")).toEqual([]);
});

it("takes the catalogues of every locale of the language, and no others", async () => {
  const files = {
    "locale/sr/LC_MESSAGES/game.mo": catalogue({ Train: "Воз" }),
    "locale/sr@latin/LC_MESSAGES/game.mo": catalogue({ Train: "Voz" }),
    "locale/sv/LC_MESSAGES/game.mo": catalogue({ Train: "Tåg" }),
  };
  expect(await read("interface", "game", files, "sr")).toEqual([
    ["Train", "Воз"],
    ["Train", "Voz"],
  ]);
});

it("pairs an emoji's names, and its keywords", async () => {
  const xml = (keywords, name, other) =>
    `<ldml><annotation cp="🐈">${keywords}</annotation><annotation cp="🐈" type="tts">${name}</annotation>
     <!-- <annotation cp="🐈">old</annotation> --><annotation cp="🐕">${other}</annotation></ldml>`;
  const files = {
    "unicode/cldr/common/annotations/en.xml": xml("fur &amp; paws | pet", "cat", "dog"),
    "unicode/cldr/common/annotations/no.xml": xml("pels | dyr", "katt", "↑↑↑"),
  };
  expect(await read("emoji", "cldr", files, "nb")).toEqual([
    ["fur & paws | pet", "pels | dyr"],
    ["cat", "katt"],
  ]);
});

it("joins requests by line and Wiktionary's words by sense", async () => {
  const folder = await scratchFolder({
    "massive/en.txt": "wake me\nstop\n",
    "massive/sv.txt": "väck mig\nsluta\n",
    "wiktionary/en.tsv": "1-n\tcar\n1-n\tauto\n2-n\tdog\n",
    "wiktionary/sv.tsv": "1-n\tbil\n3-n\tkatt\n",
  });
  const pairsOf = async (tag) =>
    (await readTrainingData(folder, tag)).flatMap(({ pairs }) => pairs.map(String));
  expect(await pairsOf("sv")).toEqual(["wake me,väck mig", "stop,sluta", "car,bil", "auto,bil"]);
  expect(await pairsOf("cy")).toEqual([]);
});
