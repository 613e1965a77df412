import { expect, test } from "vitest";
import { catalogue, primaryLanguage } from "../src/internal.js";

test.each([
  "sr",
  " SR-latn-RS",
  "sr_RS",
  "sr@latin",
  "sr.UTF-8",
  "sr_RS.UTF-8@latin",
  "b+sr+Latn",
  "srp",
])("%j is Serbian", (tag) => expect(primaryLanguage(tag)).toBe("sr"));

test.each([
  ["no", "nb"],
  ["iw_IL", "he"],
  ["in", "id"],
  ["tl", "fil"],
  ["GER", "de"],
  ["zh-Hant", "zh"],
  ["zh-rCN", "zh"],
  ["zh_TW.Big5", "zh"],
  ["nn-NO", "nn"],
  ["xh_ZA", "xh"],
])("%j is %s", (tag, language) => expect(primaryLanguage(tag)).toBe(language));

test("the runtime takes each alias in the catalogue for the same language", () => {
  const languageOf = (code: string) => new Intl.Locale(code).language.replace(/^no$/, "nb");
  for (const { tag, aliases } of catalogue) {
    expect(aliases.map(languageOf), tag).toEqual(aliases.map(() => tag));
  }
});

test("a file's name is not taken for a language", () => {
  expect(primaryLanguage("sr.pack")).toBe("sr.pack");
});
