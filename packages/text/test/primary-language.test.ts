import { expect, test } from "vitest";
import { primaryLanguage } from "../src/internal.js";

test.each(["sr", " SR-latn-RS", "sr_RS", "sr@latin", "sr.UTF-8", "sr_RS.UTF-8"])(
  "%j is Serbian",
  (tag) => expect(primaryLanguage(tag)).toBe("sr"),
);

test("a file's name is not taken for a language", () => {
  expect(primaryLanguage("sr.pack")).toBe("sr.pack");
});
