import { lexiconOf, readQuantities, unitNamesOf } from "@clsts/scorers/internal";
import { fold, splitSentences } from "@clsts/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findCopiedPassage } from "../src/copied-passage.js";
import { isCopy } from "../src/language.js";
import { mayBeSeveralSentences } from "../src/meaning/omissions.js";
import { compareQuantities } from "../src/numbers.js";
import { hasSameFigures, mayHaveFigure } from "../src/same-figures.js";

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
      "# Milliarden",
      "#-Millionen",
      "9 Uhr #",
      "#h30",
      "30 (#)",
      "Nr. #:",
      "A#",
      "# ein Tag",
      "# und 30",
      "# und Millionen",
    );
    sources.push("on 25 October", "25 at five o'clock");
    targets.push("am 25. Juli", "am 25. Oktober", "Oktoberfest 25, 7", "25 um sechs Uhr");
    const languages = { from: "en", to: "de" };
    const cleared = sources.flatMap((source) =>
      targets.flatMap((target) =>
        hasSameFigures(source, target, languages) ? [[source, target]] : [],
      ),
    );
    expect(cleared).toContainEqual(["2.5 cats", "2.5 Katzen"]);
    expect(cleared).toContainEqual(["25 billion", "25 Milliarden"]);
    expect(cleared).toContainEqual(["on 25 October", "am 25. Oktober"]);
    expect(cleared).toContainEqual(["25 and 30 km", "25 und 30"]);
    for (const [source, target] of cleared)
      expect(compareQuantities(source, target, languages), `${source}, ${target}`).toBeUndefined();
  });

  it.each([
    [
      "en",
      "de",
      "million billion hundred and two am o'clock June km",
      "Millionen Milliarden Billionen hundert und zwei Uhr h Juni Juli",
    ],
    [
      "de",
      "ro",
      "Millionen Mio tausend und drei am Uhr Mai X",
      "milioane mii de și trei am mai iunie ani",
    ],
  ])("clear no fault in random strings of figures from %s to %s", (from, to, ours, theirs) => {
    const figures = "3 25 250 2.5 2,5 2,500 2500 2005 9:25 007".split(" ");
    const gaps = fc.constantFrom(" ", " ", " ", "-", "/", ", ", " (", ".", "");
    const textOf = (words: string) =>
      fc
        .array(fc.tuple(fc.constantFrom(...figures, ...words.split(" ")), gaps), { maxLength: 4 })
        .map((parts) => parts.flat().join(""));
    // What the two share makes their figures the same often enough.
    const property = fc.property(
      textOf(ours),
      textOf("x"),
      textOf(theirs),
      fc.boolean(),
      (one, shared, other, isFirst) => {
        const [source, target] = [one, other].map((own) => (isFirst ? shared + own : own + shared));
        return (
          !hasSameFigures(source, target, { from, to }) ||
          !compareQuantities(source, target, { from, to })
        );
      },
    );
    fc.assert(property, { numRuns: 3000, seed: 1 });
  });

  it("deny a figure only to a text in which reading finds none", () => {
    const texts = [
      "3 cats",
      "٣ cats",
      "三百",
      "五月",
      "five o'clock",
      "six pm",
      "two cats in May",
      "Louis XIV",
    ];
    const hasFigure = (text: string) =>
      readQuantities(text, "en").some(
        ({ form, standing }) => standing === "firm" && form !== "words" && form !== "roman",
      );
    const denied = texts.filter((text) => !mayHaveFigure(text, "en"));
    expect(denied).toEqual(["two cats in May", "Louis XIV"]);
    expect(denied.filter(hasFigure)).toEqual([]);
  });

  it("find a copied passage whatever white space parts its words", () => {
    const words = Array.from({ length: 30 }, (_, at) => `word${"s".repeat(at)}`);
    const spaces = Array.from({ length: 2 ** 16 }, (_, code) => String.fromCharCode(code));
    for (const space of spaces.filter((character) => /\s/.test(character))) {
      const [enough, tooFew] = [words, words.slice(1)].map((some) => some.join(space));
      expect(findCopiedPassage(enough, enough)?.problem).toBe("untranslated");
      expect(findCopiedPassage(enough, tooFew)).toBeUndefined();
    }
  });

  it("take for one sentence only what the splitter leaves whole", () => {
    const texts = Array.from(
      { length: 0x2100 },
      (_, code) => `It is here${String.fromCharCode(code)} We go.`,
    );
    const whole = texts.filter((text) => !mayBeSeveralSentences(text));
    expect(whole).toContain("It is here, We go.");
    expect(whole.filter((text) => splitSentences(text).length !== 1)).toEqual([]);
  });

  it("clear only a text that names no unit", () => {
    const names = unitNamesOf(lexiconOf("en"));
    for (const text of ["5km", "two-hour", "In Seconds", "'MB'", "3 s", "a day's", "5 μg"])
      expect(names.mayBeIn(text), text).toBe(true);
    expect(names.mayBeIn("I'm sure it's ours")).toBe(false);
  });
});
