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
