import { loadPack } from "@clsts/vectors";
import { expect, it } from "vitest";
import { detectorOf, lightDetectorOf } from "../src/detect.js";
import { choosePairEncoder, comparePairs, shippedLanguages, shippedPackUrl } from "../src/index.js";
import { shelfOf } from "../src/shelf.js";
import { native } from "./sentences.js";

async function readPair(source: string, target: string) {
  const opened: string[] = [];
  const open = async (tag: string) => {
    opened.push(tag);
    return loadPack(await shippedPackUrl(tag));
  };
  const packs = Object.fromEntries(shippedLanguages.map((tag) => [tag, () => open(tag)]));
  const [first, second] = [source, target].map((text) => ({ name: "The text", texts: [text] }));
  const encoder = await choosePairEncoder(first, second, { packs, lightDetection: true });
  const [{ languages }] = await comparePairs(encoder, { sources: [source], targets: [target] });
  return { languages, opened };
}

it("gives a sentence the language that all the profiles give it", async () => {
  const shelf = shelfOf({});
  const whole = await detectorOf(shelf);
  const xhosa = "Urhulumente ufuna ukunyusa irhafu yamafutha kunyaka ozayo";
  for (const text of [...Object.values(native).map(([first]) => first), xhosa]) {
    expect((await lightDetectorOf(shelf, text)).identify(text), text).toEqual(whole.identify(text));
  }
});

it("opens the packs of other readings only if the likeliest do not fit", async () => {
  expect((await detectorOf(shelfOf({}))).readings("Hund").length).toBeGreaterThan(1);
  expect((await readPair("Hund", "dog")).opened).toHaveLength(2);
  expect((await readPair("pain", "bread")).languages).toEqual(["fr", "en"]);
});
