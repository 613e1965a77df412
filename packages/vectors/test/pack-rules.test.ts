import { readFileSync } from "node:fs";
import { translateWords } from "@clsts/mapping";
import { createEncoder, createTableEncoder } from "@clsts/scorers";
import { rulesFor } from "@clsts/text";
import { expect, test } from "vitest";
import { packToTable, parsePack, writePack } from "../src/index.js";
import { readContainer, transformPack, writeContainer } from "../src/internal.js";
import { fuzzContainer } from "./fuzz-container.js";
import { refusal } from "./refusal.js";

const stored = readFileSync(new URL("fixtures/version-3.pack", import.meta.url));
const TEXT = "我們的貓 ٣";

function write(rules) {
  const vectors = { rows: 2, columns: 2, data: Float32Array.of(1, 0, 0, 1) };
  const options = { language: "sr", space: "test", licence: "CC0-1.0", sources: [], rules };
  return writePack({ words: ["Љубав", "ljubav"], vectors }, options);
}

function storedWith(rules) {
  const format = { kind: "pack", version: 3, name: "pack" };
  const { sections, section } = readContainer(stored, format);
  const json = JSON.stringify({
    ...JSON.parse(Buffer.from(section("metadata")).toString()),
    rules,
  });
  return writeContainer({ ...Object.fromEntries(sections), metadata: Buffer.from(json) }, format);
}

test.each([
  ["as it is", (pack) => createEncoder(pack)],
  [
    "as a table",
    (pack) => createTableEncoder(packToTable(pack), { language: "zh", space: "test" }),
  ],
  [
    "in another space",
    (pack) =>
      createEncoder(parsePack(transformPack(pack, { space: "other", transform: (m) => m }))),
  ],
])("a stored pack of version 3 reads by its rules %s", (_, encoderOf) => {
  const [encoded] = encoderOf(parsePack(stored)).encode([TEXT]);
  expect(encoded).toMatchObject({ text: TEXT, language: "zh" });
  expect(encoded.words.map(({ form, id }) => [form, id])).toEqual([
    ["我们", 1],
    ["的", undefined],
    ["猫", 2],
    ["3", undefined],
  ]);
  expect(encoded.tokens).toEqual([
    { text: "我們", start: 0, end: 2 },
    { text: "的", start: 2, end: 3 },
    { text: "貓", start: 3, end: 4 },
    { text: "٣", start: 5, end: 6 },
  ]);
});

test("a word is translated in any spelling that the rules fold", () => {
  const table = packToTable(parsePack(stored));
  expect(translateWords(table, table, ["貓"], { top: 1 })).toMatchObject([[{ word: "猫" }]]);
});

test("words are folded by the rules, and only a pack with rules is in version 3", () => {
  const pack = parsePack(write(rulesFor("sr")));
  expect(pack).toMatchObject({ formatVersion: 3, size: 1, rules: rulesFor("sr") });
  expect(createEncoder(pack).encode(["ЉУБАВ"])[0].words).toMatchObject([{ id: 0 }]);
  expect(parsePack(write(undefined))).toMatchObject({ formatVersion: 1, size: 2 });
});

test.each([
  [{ version: 2, steps: [] }, /version 2 of the text rules/],
  [{ version: 1, fold: ["toString"] }, /the folding rule "toString"/],
  [{ version: 1, fold: [], cut: "runes" }, /the cutting rule "runes"/],
])("rules from a newer release ask for an update: %j", (rules, message) => {
  expect(() => parsePack(storedWith(rules))).toThrow(refusal("CLSTS_UNSUPPORTED_VERSION", message));
  expect(() => write(rules)).toThrow(refusal("CLSTS_INVALID_OPTION", message));
});

test.each([
  [null],
  [{ version: "1", fold: [] }],
  [{ version: 1 }],
  [{ version: 1, fold: ["thai", "thai"] }],
  [{ version: 1, fold: [], cut: 1 }],
  [{ version: 1, fold: [], characters: { from: "ab", to: "a" } }],
])("malformed rules are refused: %j", (rules) => {
  expect(() => parsePack(storedWith(rules))).toThrow(refusal("CLSTS_INVALID_PACK", /"rules\./));
  expect(() => write(rules)).toThrow(refusal("CLSTS_INVALID_OPTION", /"rules\./));
});

test("a damaged pack with rules is refused or usable, even under a true checksum", async () => {
  await fuzzContainer(stored, "pack", parsePack, (pack) => {
    const [{ tokens, words }] = createEncoder(pack).encode([TEXT]);
    expect(tokens).toHaveLength(words.length);
  });
});
