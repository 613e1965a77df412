import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { type FuzzCase, fuzz } from "../../../test/fuzz.js";
import { readDocument, readSubtitles, writeSubtitles } from "../src/index.js";
import { rowsOf, sourceOf } from "./sources.js";

const TEXTS = [
  "Sí, claro.",
  "Dijo\nhola.",
  "Hace frío.",
  "Son las 3.",
  "Ven aquí.",
  "Hasta luego.",
];
const CUES = TEXTS.map((text, index) => ({ start: index * 2000, end: index * 2000 + 1500, text }));
const ROWS = TEXTS.map((text, index) => [text, `Text ${index}.`, `${index}.5`]);

const isCut = ({ label }: FuzzCase) => label.startsWith("cut");
const quote = (cell: string) => (/[,\n]/.test(cell) ? `"${cell}"` : cell);
const tableOf = (delimiter: string) =>
  Buffer.from(ROWS.map((row) => `${row.map(quote).join(delimiter)}\n`).join(""));
const cellsOf = async (bytes: Uint8Array, delimiter?: string) =>
  (await rowsOf(sourceOf(bytes, [50]), { delimiter, header: false })).map(({ cells }) => cells);

// Text has no checksum, so damage may change what it lands on. It may not spread.
test.each(["srt", "vtt"] as const)("damage to %s stays where it is", async (format) => {
  const file = Buffer.from([...writeSubtitles(CUES, { format })].join(""));
  const read = (bytes: Uint8Array) => readSubtitles(sourceOf(bytes), { encoding: "utf-8" });
  const counts = await fuzz(file, read, (cues, damage) => {
    if (isCut(damage)) {
      const starts = cues.map(({ text }, index) => CUES[index].text.slice(0, text.length));
      expect(cues).toMatchObject(starts.map((text, index) => ({ ...CUES[index], text })));
      return;
    }
    const whole = CUES.filter((cue) => cues.some((found) => found.text === cue.text));
    expect(whole.length).toBeGreaterThanOrEqual(CUES.length - 2);
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
});

test.each([",", "\t"])("damage to a table with %j stays where it is", async (delimiter) => {
  const read = async (bytes: Uint8Array) => {
    await cellsOf(bytes).catch((error) => expect(error.code).toMatch(/^CLSTS_/));
    return cellsOf(bytes, delimiter);
  };
  const counts = await fuzz(tableOf(delimiter), read, (rows, damage) => {
    const found = rows.map((cells) => cells[1]);
    const expected = ROWS.map((cells) => cells[1]);
    if (isCut(damage)) expect(expected.join()).toContain(found.slice(0, -2).join());
    else expect(expected.filter((text) => !found.includes(text)).length).toBeLessThanOrEqual(2);
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
});

test("a damaged gzip table is refused or read whole", async () => {
  const file = gzipSync(tableOf(","));
  const check = (rows: string[][]) => expect(rows).toEqual(ROWS);
  const { refused } = await fuzz(file, cellsOf, check, { ranges: [[2, file.length]] });
  expect(refused).toBeGreaterThan(0);
});

test.each([0, 6] as const)("a damaged DOCX of level %i is refused or read whole", async (level) => {
  const part = (texts: string[]) =>
    Buffer.from(`<w:a>${texts.map((text) => `<w:p><w:t>${text}</w:t></w:p>`).join("")}</w:a>`);
  const file = zipSync({ "word/document.xml": part(TEXTS) }, { level, mtime: "2020-01-01" });
  const read = (bytes: Uint8Array) => readDocument({ name: "a.docx", bytes: [bytes] });
  const whole = await read(file);
  const check = (document: unknown) => expect(document).toEqual(whole);
  const { refused } = await fuzz(file, read, check, { ranges: [[4, file.length]] });
  expect(refused).toBeGreaterThan(0);
});
