import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, foldWith, rulesFor } from "../src/index.js";

const SAME = [
  ["af", "ŉ", "n"],
  ["ar", "الْكِتَـــابُ", "الكتاب"],
  ["ar", "إلى", "الي"],
  ["ar", "ﻣﺪﺭﺳﺔ", "مدرسه"],
  ["ar", "١٬٢٣٤٫٥", "1234.5"],
  ["bn", "হঠাত্\u200d", "হঠাৎ"],
  ["bn", "২০১৯", "2019"],
  ["ca", "COĿLEGI", "col·legi"],
  ["ca", "col.legi", "col·legi"],
  ["el", "ΚΑΛΗΜΕΡΑ", "καλημέρα"],
  ["el", "ΠΡΩΤΕΪΝΗ", "πρωτεΐνη"],
  ["fa", "مي\u200cكنم", "میکنم"],
  ["fa", "۱۴۰۲", "1402"],
  ["he", "שָׁלוֹם", "שלום"],
  ["he", "צה״ל", 'צה"ל'],
  ["he", "ג׳ון", "ג’ון"],
  ["hi", "\u095bरूर", "जरूर"],
  ["hi", "हिन्दी", "हिंदी"],
  ["hi", "हूँ", "हूं"],
  ["hi", "१९४७", "1947"],
  ["ja", "ｹﾞｰﾑ", "ゲーム"],
  ["ja", "葛\u{e0100}", "葛"],
  ["ko", "한국".normalize("NFD"), "한국"],
  ["sr@latin", "ЏЕП Љубав Ђорђе", "džep ljubav đorđe"],
  ["ta", "௧௦", "10"],
  ["th", "น\u0e4d\u0e49า", "น้ำ"],
  ["th", "เเมว", "แมว"],
  ["th", "๒๕๖๐", "2560"],
  ["tr", "IŞIK", "ışık"],
  ["tr", "İZMİR".normalize("NFD"), "izmir"],
  ["tr", "KÂĞIT", "kağıt"],
  ["uk", "мʼя\u0301со", "м'ясо"],
  ["ur", "يه", "یہ"],
  ["vi", "Hoà thuỷ", "hòa thủy"],
  ["zh-Hant", "我們在臺灣學習", "我们在台湾学习"],
  ["zh_TW", "看著裡面", "看着里面"],
];

test.each(SAME)("in %s, %s is %s", (language, written, usual) => {
  const foldWord = foldWith(rulesFor(language));
  expect(foldWord(written)).toBe(foldWord(usual));
});

test.each([
  ["el", "ποτέ", "πότε"],
  ["ja", "後", "后"],
  ["mk", "ќе", "ке"],
  ["tr", "sınır", "sinir"],
  ["ur", "بھائی", "بہائی"],
  ["vi", "quý", "qúy"],
  ["vi", "hoàn", "hoan"],
])("in %s, %s is not %s", (language, one, other) => {
  const foldWord = foldWith(rulesFor(language));
  expect(foldWord(one)).not.toBe(foldWord(other));
});

test("a language that needs no rules folds plainly", () => {
  expect(["sv", "constructor", ""].map(rulesFor)).toEqual([undefined, undefined, undefined]);
  expect(foldWith(undefined)).toBe(fold);
});

test("a key folds to itself, so a pack can be rewritten from its own words", () => {
  for (const [language, ...words] of SAME) {
    const foldWord = foldWith(rulesFor(language));
    const letters = fc.constantFrom(...words.join("").replace(/[^\p{L}\p{N}]/gu, ""));
    const property = fc.property(fc.string({ unit: letters }), (word) => {
      expect(foldWord(foldWord(word))).toBe(foldWord(word));
    });
    fc.assert(property, { numRuns: 50 });
  }
  const chinese = rulesFor("zh");
  expect(foldWith(chinese)(chinese.characters.to)).toBe(chinese.characters.to);
});
