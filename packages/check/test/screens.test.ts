import { lexiconOf, unitNamesOf } from "@clsts/scorers/internal";
import { fold } from "@clsts/text";
import { describe, expect, it } from "vitest";
import { isCopy } from "../src/language.js";

describe("the shortcuts for plain texts", () => {
  it("tell a copy as folding both texts would", () => {
    const pieces = ["a", "A", "b", "é", "e\u0301", "ß", "ss", "1", " ", "[", "@", ""];
    const texts = pieces.flatMap((one) => pieces.map((other) => `${one}${other}z`));
    const lettersOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");
    for (const text of texts) {
      const copies = texts.filter((other) => lettersOf(other) === lettersOf(text));
      expect(texts.filter((other) => isCopy(text, other))).toEqual(copies);
    }
  });

  it("clear only a text that names no unit", () => {
    const names = unitNamesOf(lexiconOf("en"));
    for (const text of ["5km", "two-hour", "In Seconds", "'MB'", "3 s", "a day's", "5 μg"])
      expect(names.mayBeIn(text), text).toBe(true);
    expect(names.mayBeIn("I'm sure it's ours")).toBe(false);
  });
});
