import { expect, test } from "vitest";
import { packTexts, unpackTexts } from "../src/briefing.js";
import { randomTexts } from "./texts.js";

test("a worker gets the same texts, with one object for each distinct word", () => {
  const { corpus } = randomTexts(3);
  const copy = unpackTexts(structuredClone(packTexts(corpus)));
  const distinct = (texts) => new Set(texts.flatMap((text) => text.words)).size;
  expect(copy).toEqual(corpus);
  expect(distinct(copy)).toBe(distinct(corpus));
});
