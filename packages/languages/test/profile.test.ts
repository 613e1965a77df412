import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { digestOf, readVocabularies } from "../scripts/train-profile.js";
import { guessLanguages } from "../src/detection/guess.js";
import profile from "../src/detection/profile.json";
import { shippedLanguages } from "../src/index.js";

const vocabularies = await readVocabularies();

it("was trained on the shipped packs' words", () => {
  const advice = "The packs have changed. Run: npm run profile";
  expect(Object.keys(profile.weights), advice).toEqual(shippedLanguages);
  expect(profile.vocabularies, advice).toBe(digestOf(vocabularies));
});

it("is at most 100 kB", () => {
  expect(
    statSync(new URL("../src/detection/profile.json", import.meta.url)).size,
  ).toBeLessThanOrEqual(1e5);
});

it.each(shippedLanguages)("shortlists %s for nine in ten of its commonest words", async (tag) => {
  const words = vocabularies[shippedLanguages.indexOf(tag)].slice(0, 500);
  const rankings = await Promise.all(words.map((word) => guessLanguages([word])));
  const found = rankings.filter((all) => all.slice(0, 3).some(({ language }) => language === tag));
  expect(found.length / words.length).toBeGreaterThan(0.9);
});
