import { existsSync, statSync } from "node:fs";
import { shippedLanguages } from "@clsts/languages";
import { describe, expect, it } from "vitest";
import { data, evaluate } from "./evaluate.js";

/** accuracy.test.ts holds these. */
const ANCHORS = ["de", "en", "es", "fi", "fr", "hr", "it", "nl", "pl", "pt", "ro", "ru"];
const OTHERS = shippedLanguages.filter((language) => !ANCHORS.includes(language));

function tatoeba(from: string): number {
  const files = [from, "en"].map((side) => `retrieval/tatoeba/${from}-en.${side}`);
  return evaluate(["retrieval", ...files], from).p1;
}

function ntrex(from: string, to = "en"): number {
  const files = [from, to].map((side) => `retrieval/ntrex/${side}.txt`);
  return evaluate(["retrieval", ...files], from, to).p1;
}

it("ships 38 packs beside the anchors, each within 3 MB", () => {
  const sizes = OTHERS.map((tag) => statSync(`packages/lang-${tag}/${tag}.pack`).size);
  expect(sizes).toHaveLength(38);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(3_000_000);
});

describe.skipIf(!existsSync(data))("the packs that were built alone", () => {
  it.each(OTHERS)("find %s lines' translations in Tatoeba and NTREX", (from) => {
    const least = ["zh", "ja", "ko", "ar"].includes(from) ? 0.86 : 0.8;
    expect(tatoeba(from)).toBeGreaterThanOrEqual(least);
    expect(ntrex(from)).toBeGreaterThanOrEqual(0.95);
  });

  it("reach a mean P@1 of 0.92 on Tatoeba", () => {
    const total = OTHERS.map(tatoeba).reduce((sum, value) => sum + value);
    expect(total / OTHERS.length).toBeGreaterThanOrEqual(0.92);
  });

  it.each([
    ["ja", "ar"],
    ["zh", "tr"],
    ["ko", "hi"],
  ])("reach a P@1 of 0.9 on NTREX from %s to %s", (from, to) => {
    expect(ntrex(from, to)).toBeGreaterThanOrEqual(0.9);
  });
});
