import { expect, it } from "vitest";
import { creditVectors } from "../src/licence.js";

const treebank = { name: "A treebank", license: "GNU GPL 3.0" };

it("credits the vectors' licence and not the pipeline's", () => {
  const sources = [treebank, { name: "Some Vectors", license: "CC0" }];
  expect(creditVectors("xx", { sources })).toEqual([
    { name: "Some Vectors, from spaCy's xx", licence: "CC0-1.0" },
  ]);
});

it.each([
  ["non-commercial", [{ name: "Some Vectors", license: "CC BY-NC 4.0" }]],
  ["unlicensed", [treebank]],
])("refuses %s vectors", (_, sources) => {
  expect(() => creditVectors("xx", { sources })).toThrow(
    expect.objectContaining({ code: "CLSTS_UNUSABLE_LICENCE" }),
  );
});

it("knows the Russian model's vectors by their name", () => {
  expect(creditVectors("ru", { sources: [treebank, { name: "Navec", license: "MIT" }] })).toEqual([
    { name: "Navec, from spaCy's ru", licence: "MIT" },
  ]);
});
