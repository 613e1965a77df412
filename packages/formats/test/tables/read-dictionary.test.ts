import { expect, test, vi } from "vitest";
import { fuzz } from "../../../../test/fuzz.js";
import { type DictionaryOptions, readDictionary } from "../../src/index.js";
import { sourceOf } from "../sources.js";

async function pairsOf(text: string, options?: DictionaryOptions): Promise<string[]> {
  const { pairs } = await readDictionary(sourceOf(text), options);
  return pairs.map(({ source, target }) => `${source}=${target}`);
}

test.each([
  ["tabs", "Hund\tdog\nKatze\tcat\n"],
  ["spaces", "Hund dog\nKatze cat\n"],
  ["stray spaces and CRLF", " Hund   dog \r\n\r\nKatze cat \r\n"],
  ["spaces and a score", "Hund dog 0.9\nKatze cat 0.8\n"],
  ["spaces and a header", "de en\nHund dog\nKatze cat\n"],
  ["semicolons", "Hund; dog\nKatze; cat\n"],
  ["empty columns", ",Hund,,dog\n,Katze,,cat\n"],
  ["a named column with no values", "note,german,english\n,Hund,dog\n,Katze,cat\n"],
  ["extra columns", "Hund\tdog\tnoun\nKatze\tcat\tnoun\n"],
  ["a header and row numbers", 'id,german,english,note\n1,Hund,dog,"a, b"\n2,Katze,cat,\n'],
  ["columns named target and source", "target\tsource\ndog\tHund\ncat\tKatze\n"],
])("a dictionary with %s is read", async (_, text) => {
  expect(await pairsOf(text)).toEqual(["Hund=dog", "Katze=cat"]);
});

test("columns are chosen by name or by number", async () => {
  const text = "gloss,kind,lemma\ndog,noun,inja\n";
  expect(await pairsOf(text, { columns: ["Lemma", "gloss"] })).toEqual(["inja=dog"]);
  expect(await pairsOf(text, { columns: [3, 1], header: true })).toEqual(["inja=dog"]);
});

test.each(["\t", ",", "   "])("phrases separated by %j are kept whole", async (gap) => {
  const text = `guten Tag${gap}good day\nEis${gap}ice cream\n`;
  expect(await pairsOf(text)).toEqual(["guten Tag=good day", "Eis=ice cream"]);
});

test.each([
  ["a missing side", "Hund\tdog\n\nguten Tag\n\tmouse\nKatze\tcat\n"],
  ["a phrase among single spaces", "Hund dog\n\nEis ice cream\nMaus\nKatze cat\n"],
])("lines with %s are counted, and the first is named", async (_, text) => {
  const onWarning = vi.fn();
  expect(await readDictionary(sourceOf(text), { onWarning })).toEqual({
    pairs: [
      { source: "Hund", target: "dog", line: 1 },
      { source: "Katze", target: "cat", line: 5 },
    ],
    skipped: 2,
  });
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("line 3 and 1 more"));
});

test.each(["<!DOCTYPE html>", "\n<html lang=en>"])(
  "a page that starts %j is refused",
  async (tag) => {
    await expect(pairsOf(`${tag}\n<title>Not found</title>\n`)).rejects.toThrow(/an HTML page/);
  },
);

test("a list without translations, or without the chosen column, is refused", async () => {
  for (const text of ["dog\ncat\ngood day\n", "\tice cream\n\tgood day\n"]) {
    await expect(pairsOf(text)).rejects.toMatchObject({ code: "CLSTS_INVALID_TABLE" });
  }
  await expect(pairsOf("de\ten\nHund\tdog\n", { columns: ["de", "fr"] })).rejects.toMatchObject({
    code: "CLSTS_UNKNOWN_COLUMN",
  });
});

test.each([
  ["spaces", "Hund dog 0.9\nBär bear 0.8\nEis ice cream 0.7\nMaus mouse 0.6\n"],
  ["tabs", "de\ten\r\nHund\tdog\r\nBär\tbear\r\nEis\tice cream\r\n"],
  ["commas", 'id,source,target\n1,Hund,dog\n2,Bär,"bear, ""brown"""\n3,Eis,"ice\ncream"\n'],
])("a damaged dictionary with %s is refused or gives whole pairs in order", async (_, text) => {
  await fuzz(
    Buffer.from(text),
    (bytes) => readDictionary(sourceOf(bytes)),
    ({ pairs }) => {
      const lines = pairs.map(({ line }) => line);
      expect(pairs.every(({ source, target }) => source !== "" && target !== "")).toBe(true);
      expect(lines).toEqual([...new Set(lines)].sort((a, b) => a - b));
    },
  );
});
