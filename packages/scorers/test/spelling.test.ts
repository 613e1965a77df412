import { rulesFor } from "@clsts/text";
import { parsePack, writePack } from "@clsts/vectors";
import { describe, expect, test } from "vitest";
import { createEncoder, weighted } from "../src/index.js";
import { trigramsOf } from "../src/internal.js";

/** An encoder that knows next to no word, so that only spelling can give a score. */
function encoderOf(rules) {
  const table = { words: ["x"], vectors: { rows: 1, columns: 2, data: Float32Array.of(1, 0) } };
  const options = { language: "und", space: "toy", licence: "CC0-1.0", sources: [], rules };
  return createEncoder(parsePack(writePack(table, options)));
}

describe.each([
  ["no rules", undefined],
  ["a cutting rule", { version: 1, fold: [], cut: "suffixes" }],
])("with %s", (_, rules) => {
  const encoder = encoderOf(rules);
  const score = (...texts) => weighted.score(...encoder.encode(texts));

  test.each([
    ["2", "2"],
    ["1.000", "1,000"],
    ["1\u00a0000,5", "1000.5"],
    ["90er", "90s"],
    ["3rd", "3e"],
    ["3º", "3."],
    ["2019'da", "2019"],
    ["3개", "3"],
    ["500MB", "500 MB"],
    ["5km", "5км"],
    ["09:00", "9.00"],
    ["9:00", "9h00"],
    ["9h", "09:00:00"],
    ["14:30", "14h30"],
  ])("%s is %s", (source, target) => {
    expect(score(source, target)).toBe(1);
  });

  test.each([
    ["2", "3"],
    ["1000", "10000"],
    ["3.5", "35"],
    ["2015", "2016"],
    ["9:30", "9:00"],
    ["9:30", "30:09"],
  ])("%s has nothing in common with %s", (source, target) => {
    expect(score(source, target)).toBeNull();
  });

  test.each([
    ["500MB", "500GB"],
    ["500 MB", "500 GB"],
    ["5km", "5kg"],
    ["4K", "4G"],
  ])("%s is at most half of %s", (source, target) => {
    expect(score(source, target)).toBeGreaterThan(0);
    expect(score(source, target)).toBeLessThanOrEqual(0.5);
  });
});

test("a number with a unit still has the hash that indexes of version 1 hold for it", () => {
  const [{ words }] = encoderOf().encode(["500MB"]);
  expect(trigramsOf(words[0])).toContain(255251911);
});

test.each([
  ["el", "Ντίλοκριτ", "Dilokrit"],
  ["el", "Τραφάλγκαρ", "Trafalgar"],
  ["ka", "სტენფორდი", "Stenford"],
  ["hi", "विडाल", "Vidal"],
  ["bn", "গ্রিপেন", "Gripen"],
  ["ta", "இங்க்ஜெட்", "inkjet"],
  ["ja", "トム", "Tom"],
  ["ja", "ｽﾄﾗﾝﾄﾞ", "Strand"],
])("a name in %s matches its Latin spelling only by a pack with rules: %s", (tag, name, latin) => {
  const [english] = encoderOf().encode([latin]);
  const score = (rules) => weighted.score(encoderOf(rules).encode([name])[0], english);
  expect(score(rulesFor(tag))).toBeGreaterThan(0.4);
  expect(score(undefined)).toBeNull();
});
