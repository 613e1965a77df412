import { catalogue } from "@clsts/text/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { rulesFor } from "../../text/src/index.js";
import { openRunReader } from "../src/bulk/run-reader.js";
import { trimReaders, WordReader } from "../src/encoders/word-reader.js";
import { wordTable } from "../src/table/word-table.js";

const LISTED = ["猫", "我们", "l'", "ev", "كتاب", "ספר", "học sinh", "col·lecció", "한", "แมว"];
const PIECES = [
  ...LISTED,
  ..."Hund hund don't l'eau 500 ۵۰۰ ５ MB Го КБ 9:30 1,000.5 3rd و ال ו ה 'de İ I 를 😀".split(" "),
  ...[" ", " ", " ", "\n", "\t", "\u00a0", "\u200c", "\u00ad", "\ud800", "\0", "x".repeat(70)],
  ...".,:'’\"-/(",
];

function readerFor(rules) {
  const rankOf = (form) => LISTED.indexOf(form);
  const describe = (form) => ({ form, vector: null, norm: 1, known: false, weight: 1 });
  const reader = new WordReader({
    language: "und",
    rules,
    rankOf,
    describe,
    openLister: openRunReader,
  });
  // The kernels take over from the first texts.
  reader.expect(2000);
  return reader;
}

const cuts = new Map(catalogue.map(({ tag }) => [rulesFor(tag)?.cut, rulesFor(tag)]));

it.each([...cuts])("remembered runs give the words of the whole text, cut by %s", (_, rules) => {
  const reader = readerFor(rules);
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 8, size: "max" });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join("");
      for (const { words, tokens } of [reader.read(text), reader.read(text)]) {
        expect(words).toEqual(reader.wordsOf(text));
        expect(tokens).toHaveLength(words.length);
      }
    }),
    { numRuns: 400, seed: 1 },
  );
});

it("finds a run at any place in a text of any length", () => {
  const reader = readerFor(undefined);
  for (let length = 0; length < 600; length++) {
    for (const text of [
      "dog".padStart(length),
      "dog".padEnd(length),
      "a 5 dog ".repeat(80).slice(0, length),
    ])
      expect(reader.read(text).words).toEqual(reader.wordsOf(text));
  }
});

it("keeps each reader's words apart, and reads on after the table has started over", () => {
  const [one, other] = [readerFor(undefined), readerFor(undefined)];
  const [first] = one.read("cat").words;
  expect(other.read("cat").words[0]).not.toBe(first);
  const { round } = wordTable();
  for (let start = 0; wordTable().round === round; start += 1000) {
    const forms = Array.from({ length: 1000 }, (_, at) => `w${start + at}w`);
    expect(other.read(forms.join(" ")).words.map(({ form }) => form)).toEqual(forms);
  }
  expect(one.read("cat").words[0]).toBe(first);
});

it("gives a form one word in a text, after it has forgotten the word of a run that it knows", () => {
  Object.assign(wordTable(), { capacity: 0 }).makeRoom();
  const reader = readerFor(undefined);
  expect(reader.read("dog").words).toHaveLength(1);
  reader.wordsOf(Array.from({ length: 30_001 }, (_, at) => `w${at}w`).join(" "));
  trimReaders();
  const [first, second] = reader.read("dog Dog").words;
  expect(first).toBe(second);
});

it("reads a text that is longer than the kernel's room", () => {
  expect(readerFor(undefined).read("ein Hund ".repeat(30_000)).words).toHaveLength(60_000);
});
