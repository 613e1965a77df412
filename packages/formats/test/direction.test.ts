import { expect, test } from "vitest";
import { directionOf } from "../src/direction.js";

test.each([
  ["Microsoft Defender متوقف", "ar-EG", "rtl"],
  ["(2019)", "he", "rtl"],
  ["An English quotation.", "ar", "ltr"],
  ["سلام is a greeting.", "en", "ltr"],
  ["BBC: ירד גשם כל הלילה", "und", "rtl"],
])("%s in a text in %s runs %s", (text, language, direction) => {
  expect(directionOf(text, language)).toBe(direction);
});
