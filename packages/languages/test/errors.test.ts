import { expect, it } from "vitest";
import { noPackError } from "../src/errors.js";

const LANGUAGES = ["cs", "el", "en", "ja", "zh"];

it.each([
  ["Japanese", '"Japanese" is not a language tag. Japanese is ja.'],
  ["jp", '"jp" is not a language tag. Japanese is ja.'],
  ["CN", '"CN" is not a language tag. Chinese is zh.'],
  ["cz", '"cz" is not a language tag. Czech is cs.'],
  ["xx", '"xx" is not a language tag.'],
  ["german", '"german" is not a language tag.'],
  ["cy", "There is no pack for Welsh (cy)."],
])("names the tag that %s stands for, if it is no tag and that one has a pack", (tag, start) => {
  expect(noPackError(tag, LANGUAGES).message.split(" Choose from")[0]).toBe(start);
});
