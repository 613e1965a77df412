import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { readEntries } from "../src/texts/dictd.js";
import { parseEntry } from "../src/texts/freedict.js";
import { foldPhrase } from "./fold-phrase.js";

function read(entry: string): string[] {
  const { senses, examples } = parseEntry(entry);
  return [...senses, ...examples].map((pair) => pair.map(foldPhrase).join(" = "));
}

it("finds each entry once, and skips the dictionary's own description", () => {
  const index = "00databaseinfo\tA\tF\nword\tBA\tE\nwords\tBA\tE\n";
  expect(readEntries(index, gzipSync(`${"About".padEnd(64)}word`))).toEqual(["word"]);
});

it("reads translations and examples without their annotations and notes", () => {
  const entry =
    'Fuß /fuːs/ <masc, n>\n [anat.] foot <n>, base (of sth.)\n   Note: unten\n   "zu Fuß"  - on foot';
  expect(read(entry)).toEqual(["fuss = foot", "fuss = base", "zu fuss = on foot"]);
});

it("reads numbered senses and skips the definitions between them", () => {
  const entry = "Bank /baŋk/\n1. banco\n1. ein Sitz\n2. banca\nein Haus";
  expect(read(entry)).toEqual(["bank = banco", "bank = banca"]);
});

it.each([
  ["stand-ins for objects", "jdn./etw. sehen /zeːən/ <v>\nsee sb./sth.", "sehen = see"],
  ["a numbered definition", "kat /kɑt/\ngato\n1. een huisdier", "kat = gato"],
  ["doubled slashes", "cat //kæt// //kat/ <n>\nkissa", "cat = kissa"],
  ["tags in a pronunciation", "kot /k<sup>w</sup>ɔt/ <n>\ncat", "kot = cat"],
  ["stress marks", "chat /ʃa/\nко\u0301шка", "chat = кошка"],
  ["wiki markup", "cat /kat/\n[[kissa]], -n }} luona", "cat = kissa"],
  ["broken glosses", "cat /kat/\nživotinja), mačka (domaća", "cat = mačka"],
])("drops %s", (_, entry, pair) => {
  expect(read(entry)).toEqual([pair]);
});
