import { tokenize } from "@clsts/text";
import { expect, test } from "vitest";
import { assertSameSpace, dropFrequent } from "../src/index.js";
import { english, spanish } from "./languages.js";

test("all spellings of a word share one object", () => {
  const { words } = spanish.encode("Perro PERRO");
  expect(words[0]).toBe(words[1]);
  expect(words[0]).toMatchObject({ form: "perro", known: true, rank: 303 });
});

test("an unknown word borrows from a known prefix of four letters or more", () => {
  const [known, longer, short, odd] = spanish.encode("come comemos elmo __proto__").words;
  expect(longer.known).toBe(false);
  expect([...longer.vector]).toEqual([...known.vector].map((value) => expect.closeTo(value, 6)));
  expect([short.vector, odd.vector]).toEqual([null, null]);
});

test("dropping frequent words keeps the others' offsets", () => {
  expect(dropFrequent(spanish.encode("el no come"), 2).tokens).toEqual([
    { text: "come", start: 6, end: 10 },
  ]);
});

test("encoders of different spaces are refused with both names", () => {
  expect(() => assertSameSpace(spanish.encoder, english.encoder)).not.toThrow();
  expect(() => assertSameSpace(spanish.encoder, { language: "en", space: "other" })).toThrow(
    /"test".*"other".*refit/,
  );
});

test("an encoded text keeps its tokens when it is spread, cloned or turned into JSON", () => {
  const tokens = tokenize("¿El perro?");
  const copiers = [
    (text: object) => ({ ...text }),
    structuredClone,
    (text: object) => JSON.parse(JSON.stringify(text)),
  ];
  for (const copy of copiers) {
    expect(copy(spanish.encode("¿El perro?"))).toMatchObject({ tokens });
  }
});

test("words stay right when there are more spellings than the cache holds", () => {
  const spellings = Array.from({ length: 60_000 }, (_, index) => `w${index.toString(36)}`);
  for (const text of [spellings.join(" "), spellings.join(" ").toUpperCase()]) {
    expect(spanish.encode(text).words.map(({ form }) => form)).toEqual(spellings);
  }
});

test("an idle encoder lets go of its words once others have read many", () => {
  const dog = () => spanish.encode("perro").words[0];
  const before = dog();
  expect(dog()).toBe(before);
  const many = Array.from({ length: 40_000 }, (_, index) => `x${index.toString(36)}`);
  expect(english.encode(many.join(" ")).words).toHaveLength(many.length);
  english.encode("dog");
  expect(dog()).not.toBe(before);
  expect(dog()).toEqual(before);
});
