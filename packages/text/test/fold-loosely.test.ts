import { expect, test } from "vitest";
import { foldLoosely } from "../src/index.js";

test.each([
  ["Nación", "nacion"],
  ["Łódź", "lodz"],
  ["Москва", "moskva"],
  ["Толстой", "tolstoi"],
  ["1.000", "1000"],
  ["한국", "한국"],
  ["हिन्दी", "हिन्दी"],
])("%s is compared as %s", (word, expected) => {
  expect(foldLoosely(word)).toBe(expected);
});
