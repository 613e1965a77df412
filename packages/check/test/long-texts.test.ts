import { expect, it } from "vitest";
import { checkEntries } from "../src/index.js";
import { options, sentence } from "./word-for-word.js";

/** Four words for each place. */
const text = (side: "s" | "t", start: number, end: number) =>
  Array.from({ length: end - start }, (_, at) => sentence(side, start + at)).join(" ");

async function findings(source: string, target: string, settings: object = options) {
  const found: string[] = [];
  for await (const { problem, reason } of checkEntries([{ source, target }], {
    from: "en",
    to: "de",
    ...settings,
  })) {
    if (problem !== "numbers") found.push(`${problem}: ${reason}`);
  }
  return found;
}

it.each([
  ["right", text("t", 0, 200), undefined],
  ["cut short", text("t", 0, 110), /part of the source has no counterpart/],
  [
    "wrong near its end",
    `${text("t", 0, 150)} ${text("t", 900, 935)} ${text("t", 185, 200)}`,
    /no counterpart/,
  ],
  [
    "added to",
    `${text("t", 0, 200)} ${text("t", 900, 935)}`,
    /part of the translation has no counterpart/,
  ],
])("a translation of 800 words that is %s", async (_, target, reason) => {
  const found = await findings(text("s", 0, 200), target, { ...options, to: "en" });
  expect(found).toEqual(reason ? [expect.stringMatching(reason)] : []);
});

const english = "The gardener sows the beans after the last frost and waters them every morning. ";
const german = "Der Gärtner sät die Bohnen nach dem letzten Frost und gießt sie an jedem Morgen. ";
const other =
  "Nobody knows why the old ferry no longer crosses the river when the wind is from the north. ";

it.each([
  ["nothing", german.repeat(110), []],
  [
    "a copy",
    german.repeat(35) + english.repeat(75),
    [expect.stringMatching(/^untranslated: 1050 words/)],
  ],
  [
    "other English",
    german.repeat(90) + other.repeat(20),
    [expect.stringMatching(/^wrong-language/)],
  ],
])("far into a translation, and with no pack, it finds %s", async (_, target, expected) => {
  expect(await findings(english.repeat(110), target, {})).toEqual(expected);
});
