import { lexiconOf, unitNamesOf } from "@clsts/scorers/internal";
import { fold } from "@clsts/text";
import { describe, expect, it } from "vitest";
import { isCopy } from "../src/language.js";
import { compareQuantities } from "../src/numbers.js";
import { hasSameFigures } from "../src/same-figures.js";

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

  it("clear only figures in which reading the quantities finds no fault", () => {
    const frames = (...all: string[]) =>
      all.flatMap((frame) =>
        ["25", "250", "2.5", "2,500", "2 500", "12/2005", "1.2.2005", "9:25"].map((figure) =>
          frame.replace("#", figure),
        ),
      );
    const sources = frames("# cats", "# billion", "$#.", "at 9:#", "F-#", "v.#", "# and 30 km");
    const targets = frames(
      "# Katzen",
      "# Billionen",
      "#-Millionen",
      "9 Uhr #",
      "#h30",
      "30 (#)",
      "Nr. #:",
      "A#",
      "# ein Tag",
    );
    sources.push("on 25 October", "25 at five o'clock");
    targets.push("am 25. Juli", "25 um sechs Uhr");
    const languages = { from: "en", to: "de" };
    const cleared = sources.flatMap((source) =>
      targets.flatMap((target) =>
        hasSameFigures(source, target, languages) ? [[source, target]] : [],
      ),
    );
    expect(cleared).toContainEqual(["2.5 cats", "2.5 Katzen"]);
    for (const [source, target] of cleared)
      expect(compareQuantities(source, target, languages), `${source}, ${target}`).toBeUndefined();
  });

  it("clear only a text that names no unit", () => {
    const names = unitNamesOf(lexiconOf("en"));
    for (const text of ["5km", "two-hour", "In Seconds", "'MB'", "3 s", "a day's", "5 μg"])
      expect(names.mayBeIn(text), text).toBe(true);
    expect(names.mayBeIn("I'm sure it's ours")).toBe(false);
  });
});
