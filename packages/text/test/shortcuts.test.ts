import fc from "fast-check";
import { expect, test } from "vitest";
import { classAt, classify } from "../src/characters.js";
import { fold, foldPlainly } from "../src/fold.js";
import { foldLoosely, loosen } from "../src/fold-loosely.js";

const characters = Array.from({ length: 0x600 }, (_, unit) => String.fromCharCode(unit));
const words = [
  ...characters,
  ...characters.map((character) => `Iä${character}я1`),
  ...fc.sample(fc.string({ unit: fc.constantFrom(...characters), maxLength: 4 }), 20_000),
];

test("the classes that are filled in beforehand are those that Unicode gives", () => {
  expect(characters.map((character) => classAt(character, 0))).toEqual(
    characters.map((_, unit) => classify(unit)),
  );
});

test("fold agrees with its plain twin", () => {
  expect(words.filter((word) => fold(word) !== foldPlainly(word))).toEqual([]);
});

test("foldLoosely agrees with its plain twin", () => {
  expect(words.filter((word) => foldLoosely(word) !== loosen(foldPlainly(word)))).toEqual([]);
});
