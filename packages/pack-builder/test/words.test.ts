import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { rulesFor } from "@clsts/text";
import { encode } from "@msgpack/msgpack";
import { expect, it } from "vitest";
import { rankCandidates } from "../src/words/candidates.js";
import { bytesOf, chooseWords } from "../src/words/choose-words.js";
import { likeness } from "../src/words/likeness.js";
import { readWordList } from "../src/words/word-list.js";
import { parseWordfreq } from "../src/words/wordfreq.js";
import { scratchFolder } from "./scratch-folder.js";

const NOTHING = { list: [], noisyList: [], ownList: [], translations: [], teacherWords: [] };

function rank(language, evidence) {
  return rankCandidates({ ...NOTHING, ...evidence }, language, rulesFor(language));
}

const inInterface = (...texts) => [{ kind: "interface", pairs: texts.map((text) => ["", text]) }];
const once = (text) => text.split(" ").map((word) => [word, 1]);

it("reads wordfreq's bands as centibels", () => {
  const bands = [["the"], ...Array(99).fill([]), ["of", "a"]];
  expect(parseWordfreq(gzipSync(encode([{ format: "cB" }, ...bands])))).toEqual([
    ["the", 1],
    ["of", 0.1],
    ["a", 0.1],
  ]);
});

it("reads a word list with counts, or in order without them", async () => {
  const folder = await scratchFolder({ counted: "\ufeffci 9\r\n\r\ncath\t12\r\n", plain: "y\nci" });
  expect(Object.fromEntries(await readWordList(join(folder, "counted")))).toEqual({
    ci: 9,
    cath: 12,
  });
  const [first, second] = await readWordList(join(folder, "plain"));
  expect(first[1]).toBeGreaterThan(second[1]);
});

it("adds up spellings that fold alike, keeps the commonest for the teacher, and drops numbers", () => {
  const list = Object.entries({ και: 5, καλά: 4, καλα: 2, "00": 9 });
  expect(rank("el", { list })).toMatchObject([{ form: "καλα", spelling: "καλά" }, { form: "και" }]);
});

it("takes in the words that interfaces repeat", () => {
  const translations = inInterface("Ukryj okno", "Ukryj menu");
  const forms = rank("pl", { list: once("okno"), translations }).map(({ form }) => form);
  expect(forms).toEqual(["okno", "ukryj"]);
});

it("joins Vietnamese syllables that keep company", () => {
  const others = Array.from(
    { length: 120 },
    (_, at) => `là ${"abcdefghijkl"[at % 12].repeat(2 + at / 12)}`,
  );
  const translations = inInterface("là học sinh", "học sinh giỏi", "học sinh là", ...others);
  const forms = rank("vi", { translations }).map(({ form }) => form);
  expect(forms.filter((form) => form.includes(" "))).toEqual(["học sinh"]);
});

it("tells a language's words from the others of a list by their spelling", () => {
  const finnish = once("talossa kaupungissa koulussa kaupassa autossa kirjassa");
  const rate = likeness(finnish, once("kalassa through thought brought which though"));
  expect(rate("laukussa")).toBeGreaterThan(0);
  expect(rate("thought")).toBeLessThan(-1);
});

it("gives the last room to a new stem before an inflection", () => {
  const fillers = Array.from({ length: 12_000 }, (_, at) => `x${at.toString(36)}`);
  const forms = ["kaupunki", ...fillers, "kaupunkia", "meritähti"];
  const ranked = forms.map((form, at) => ({ form, spelling: form, frequency: 1 / (at + 1) }));
  const bytes = forms.reduce((sum, form) => sum + bytesOf(form), -1);
  const chosen = chooseWords(ranked, bytes).map(({ form }) => form);
  expect(chosen).toEqual(forms.filter((form) => form !== "kaupunkia"));
});
