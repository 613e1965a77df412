import { readFileSync } from "node:fs";
import { createBulkEncoder } from "@clsts/scorers";
import { parsePack } from "@clsts/vectors";
import fc from "fast-check";
import { expect, it } from "vitest";
import { UnitScreen } from "../src/meaning/unit-screen.js";
import { findChangedUnit } from "../src/meaning/units.js";

const encoderOf = (tag) =>
  createBulkEncoder(
    parsePack(readFileSync(new URL(`../../lang-${tag}/${tag}.pack`, import.meta.url))),
  );

const encoders = ["en", "de"].map(encoderOf);
const screen = UnitScreen.open(encoders, "en", "de");
const clears = (...texts) =>
  screen.clears(...encoders.map((encoder, side) => encoder.encode([texts[side]])[0]));

it("clears a pair that names no unit on one side, or only one unit", () => {
  expect(clears("It's late, and I'm tired", "Noch 5 Minuten")).toBe(true);
  expect(clears("Ten years, or 20 years", "Zehn Jahre")).toBe(true);
  expect(clears("Wait 5 seconds", "Warte 5 Minuten")).toBe(false);
  expect(clears("Wait 30S", "Warte 30 Minuten")).toBe(false);
  expect(clears("5 MB\u200eor more", "5 GB oder mehr")).toBe(false);
  expect(clears("5 mega bytes", "5 Byte")).toBe(false);
  expect(clears(`${"word ".repeat(5000)}5 km`, "5 m")).toBe(false);
});

it("clears no pair in which a unit is found changed", () => {
  const gaps = fc.constantFrom(" (", "", "", ..."     -/'’\u00ad\u200c\u200d\u200e\u2060\ufeff");
  const textOf = (words: string) =>
    fc
      .array(fc.tuple(fc.constantFrom("5", "5", "90", ...words.split(" ")), gaps), { maxLength: 5 })
      .map((parts) => parts.flat().join(""));
  const pairs = fc.sample(
    fc.tuple(
      textOf("it s S m m² km MB ＭＢ seconds Minutes weekend week kilo mega bytes µg mg 秒 pounds"),
      textOf("es s S m km KB Sekunden Minuten Woche Wochenende Milli Gramm Byte mg 分 Pfund"),
    ),
    { numRuns: 20_000, seed: 1 },
  );
  const faulty = pairs.filter((pair) => findChangedUnit(...pair, { from: "en", to: "de" }));
  expect(faulty.length).toBeGreaterThan(200);
  expect(faulty.filter((pair) => clears(...pair))).toEqual([]);
});

it("is not for a pack that cuts or folds by rules of its own", () => {
  expect(UnitScreen.open([encoders[0], encoderOf("tr")], "en", "tr")).toBeUndefined();
});
