import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { readFreeDict } from "../src/freedict.js";

/** Reads one entry from offset 64, "BA" in the index, through a length of 192, "DA". */
function read(entry: string, headword = "word"): string[] {
  const bytes = Buffer.alloc(256, "\n");
  bytes.write(entry, 64);
  const translations = readFreeDict(`${headword}\tBA\tDA\n${headword}s\tBA\tDA\n`, gzipSync(bytes));
  return translations.map((sides) => sides.map((words) => words.join(" ")).join(" = "));
}

it("reads translations and examples without their annotations and notes", () => {
  const entry =
    'Fuß /fuːs/ <masc, n>\n [anat.] foot <n>, base (of sth.)\n   Note: unten\n   "zu Fuß"  - on foot';
  expect(read(entry)).toEqual(["fuss = foot", "fuss = base", "zu fuss = on foot"]);
});

it("reads numbered senses and skips the definitions between them", () => {
  expect(read("Bank /baŋk/\n1. banco\nein Sitz\n2. banca\nein Haus")).toEqual([
    "bank = banco",
    "bank = banca",
  ]);
});

it("drops the stand-ins for a verb's objects", () => {
  expect(read("jdn./etw. sehen /zeːən/ <v>\nsee sb./sth.")).toEqual(["sehen = see"]);
});

it("skips the dictionary's own description", () => {
  expect(read("About\nA dictionary", "00databaseinfo")).toEqual([]);
});
