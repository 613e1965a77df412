import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "../src/index.js";

test.each([
  ["house", ["House", "HOUSE", "ｈｏｕｓｅ", "hou\u00adse"]],
  ["strasse", ["Straße", "STRASSE", "STRAẞE"]],
  ["café", ["CAFÉ", "cafe\u0301"]],
  ["știință", ["ştiinţă", "ŞTIINŢĂ"]],
  ["еще", ["ещё", "ЕЩЕ\u0308"]],
  ["istanbul", ["İstanbul"]],
  ["οδόσ", ["οδός", "ΟΔΌΣ"]],
  ["l'", ["L’", "lʼ", "l´"]],
  ["'n", ["ŉ"]],
  ["1000.5", ["1,000.5", "1.000,5", "1\u00a0000,5", "1'000.5", "1000,5"]],
  ["1000000", ["1,000,000", "1.000.000"]],
  ["0.125", ["0,125"]],
  ["3.5km", ["3,5km"]],
  ["25.12.2020", []],
  ["__proto__", []],
])("%s is the key of itself and of %j", (key, spellings) => {
  for (const spelling of [key, ...spellings]) expect(fold(spelling)).toBe(key);
});

test("accents tell words apart", () => {
  expect(fold("año")).not.toBe(fold("ano"));
});

test("composed and decomposed spellings have one key", () => {
  const agree = (word: string) => fold(word.normalize("NFC")) === fold(word.normalize("NFD"));
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), agree));
});
