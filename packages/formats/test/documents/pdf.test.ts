import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readDocument } from "../../src/index.js";
import { refusal } from "../sources.js";
import { column, type Placed, pdfOf, pdfWith, streamOf } from "./pdf-file.js";

const read = (bytes: Uint8Array, onWarning?: (message: string) => void) =>
  readDocument({ name: "a.pdf", bytes: [bytes] }, { onWarning });
const paragraphs = async (...pages: Placed[][]) => (await read(pdfOf(...pages))).text.split("\n\n");

const BRIDGE = [
  "The old bridge over the river was",
  "closed on Monday because the city",
  "found deep cracks in two pillars,",
  "and the repairs will take so long",
  "that a small ferry will now carry",
  "everyone to the other side of the",
  "water, at least once in each hour",
  "of the day and of the night, too.",
];

test("lines become paragraphs, which space, indents, sizes and bullets part", async () => {
  const page: Placed[] = [
    ["A heading", 50, 720, 14],
    ...column([...BRIDGE, "  Nobody knows who will pay for a", "new one."]),
    ...column(["• red", "• green", "1. First", "2. Second"], 50, 570),
    ["3. Mai", 50, 500, 14],
  ];
  expect(await paragraphs(page)).toEqual([
    "A heading",
    BRIDGE.join(" "),
    "Nobody knows who will pay for a new one.",
    ...["red", "green", "First", "Second", "3. Mai"],
  ]);
});

test.each([
  ["It is a matter of inter-", "national law.", "international"],
  ["A long-term plan is long-", "term work.", "long-term work"],
  ["It is the state-of-the-", "art in the art.", "state-of-the-art"],
  ["Wir nutzen das Debian-", "System hier.", "Debian-System"],
  ["Wir prüfen hier die Ein-", "und Ausgabe.", "Ein- und"],
  ["It happened in 1914-", "1918, they say.", "1914-1918"],
  ["Ele veio aqui e disse-", "-lhe tudo.", "disse-lhe"],
  ["It is the ﬁrst ofﬁce on the", "ﬂoor.", "first office on the floor"],
  [
    "今日は天気が良いので 私たちは川のそばの公園まで",
    "歩いて行きました。",
    "ので私たちは川のそばの公園まで歩いて",
  ],
])("%s|%s", async (first, second, joined) => {
  expect(await paragraphs(column([first, second]))).toEqual([expect.stringContaining(joined)]);
});

test("where lines seldom end in a hyphen, it stays unless a part is no word", async () => {
  const endings = ["They have sent for a sixty-", "foot boat, after a long discus-", "sion."];
  const [text] = await paragraphs(
    column([...Array(7).fill(BRIDGE.slice(0, 7)).flat(), ...endings]),
  );
  expect(text).toContain("a sixty-foot boat, after a long discussion.");
});

test("the entries of a table of contents stay apart, without their dots", async () => {
  const entries = ["1 The bridge . . . . . . . . 3", "2 The ferry . . . . . . . . 9"];
  expect(await paragraphs(column(entries))).toEqual(["1 The bridge 3", "2 The ferry 9"]);
});

test("a paragraph goes on past a note, a page number and a running head", async () => {
  const page = (number: number, head: string, body: Placed[]): Placed[] => [
    [head, 50, 800],
    ...body,
    [`- ${number} -`, 290, 40],
  ];
  const found = await paragraphs(
    page(7, "The Book", [
      ...column(BRIDGE.slice(0, 3)),
      ["4", 248, 680, 7],
      ["4 A note.", 50, 80, 8],
    ]),
    page(8, "The Book", column(BRIDGE.slice(3, 6))),
    page(9, "The Book", column(BRIDGE.slice(6))),
    page(10, "The End", column(["That is all."])),
  );
  expect(found).toEqual([BRIDGE.join(" "), "That is all.", "A note."]);
});

test("headings that count along with the pages stay", async () => {
  const pages = [1, 2, 3].map((number): Placed[] => [
    [`Chapter ${number}`, 50, 760, 12],
    ...column(BRIDGE.slice(number)),
  ]);
  const found = await paragraphs(...pages);
  expect(found.filter((text) => text.startsWith("Chapter"))).toHaveLength(3);
});

const [left, right] = [column(BRIDGE.slice(0, 4)), column(BRIDGE.slice(4), 270)];
test.each([
  ["one after the other", [...left, ...right]],
  ["row by row", left.flatMap((line, at) => [line, right[at]])],
  ["the last one first", [...right, ...left]],
])("two columns drawn %s are read in order", async (_, lines) => {
  const title = "A title that runs across both of the columns";
  expect(await paragraphs([[title, 50, 740, 14], ...lines])).toEqual([title, BRIDGE.join(" ")]);
});

test("a table with a caption comes after the text that it interrupts, cell by cell", async () => {
  const table: Placed[] = [
    ["Year", 50, 760],
    ["Cost", 200, 760],
    ["2020", 50, 748],
    ["High", 200, 748],
    ["Table 1: Costs", 50, 718],
  ];
  expect(
    await paragraphs(column(BRIDGE.slice(0, 4)), [...table, ...column(BRIDGE.slice(4), 50, 680)]),
  ).toEqual([BRIDGE.join(" "), "Year", "Cost", "2020", "High", "Table 1: Costs"]);
});

test("powers stay raised, TeX's accents join their letters, and Hebrew is read from the right", async () => {
  expect(
    await paragraphs([
      ["It is 10", 50, 700],
      ["6", 98, 704, 7],
    ]),
  ).toEqual(["It is 10⁶"]);
  expect(
    await paragraphs([
      ["f¨", 50, 700],
      ["ur", 56, 700],
    ]),
  ).toEqual(["für"]);
  expect(
    await paragraphs([
      ["םלוע", 50, 700],
      ["םולש", 82, 700],
    ]),
  ).toEqual(["שלום עולם"]);
});

test("LibreOffice's PDF in two columns, with heads and a note, gives the text of its DOCX", async () => {
  const [pdf, docx] = await Promise.all(
    ["pdf", "docx"].map((kind) =>
      read(readFileSync(new URL(`fixtures/libreoffice.${kind}`, import.meta.url))),
    ),
  );
  expect([pdf.format, docx.format]).toEqual(["pdf", "docx"]);
  expect(docx.text).toMatch(/^Part 1 of the guide\n\nThe old bridge.*set at the foot\.$/s);
  expect(pdf.text).toBe(docx.text);
});

test("pages without text among others are counted", async () => {
  const warnings: string[] = [];
  await read(pdfOf(column(BRIDGE), [], []), (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringContaining("no text on 2 of its 3 pages")]);
});

const whole = pdfOf(column(BRIDGE.slice(0, 4)), column(BRIDGE.slice(4)));
const plain = (content: string) => streamOf(Buffer.from(content), "");
const image = "/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray";
const key = `<${"ab".repeat(32)}>`;
const password = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/ID[<01><01>]`;
const japanese = `/Subtype/Type0/BaseFont/M/Encoding/90ms-RKSJ-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/M/FontDescriptor<</FontName/M/Flags 4>>>>]`;
const stamp: Placed[] = [["Scanned with a phone", 50, 20]];

test.each([
  [
    "scanned",
    pdfWith([plain("/X Do")], { third: streamOf(Buffer.of(0), image) }),
    "CLSTS_EMPTY_FILE",
    /scans.*OCR/,
  ],
  ["scanned and stamped", pdfOf(stamp, stamp), "CLSTS_EMPTY_FILE", /scans.*OCR/],
  ["encrypted", pdfWith([plain("")], { trailer: password }), "CLSTS_INVALID_DOCUMENT", /encrypted/],
  ["cut off", whole.subarray(0, whole.indexOf("7 0 obj")), "CLSTS_INVALID_DOCUMENT", /damaged/],
  [
    "in glyphs with no letters",
    pdfOf([["a\ue001\ue002\ue003", 50, 700]]),
    "CLSTS_INVALID_DOCUMENT",
    /fonts/,
  ],
  [
    "in an encoding that it lacks",
    pdfWith([plain("BT /F 9 Tf 9 9 Td <82a0> Tj ET")], { font: japanese }),
    "CLSTS_INVALID_DOCUMENT",
    /90ms-RKSJ-H/,
  ],
  ["too long", pdfWith(Array(20_001).fill("null")), "CLSTS_FILE_TOO_LARGE", /20,000 pages/],
])("a PDF that is %s is refused", async (_, bytes, code, message) => {
  await expect(read(bytes)).rejects.toEqual(refusal(code, message));
});

test("a PDF that unpacks past the limit is refused", async () => {
  const stream = streamOf(deflateSync(Buffer.alloc(21e6, " ")));
  await expect(read(pdfWith(Array(10).fill(stream)))).rejects.toEqual(
    refusal("CLSTS_FILE_TOO_LARGE", /200 MB/),
  );
});

test("with any stretch of it wiped, a PDF is refused or read whole", async () => {
  const misread: number[] = [];
  for (let at = 8; at < whole.length; at += 16) {
    const damaged = Buffer.from(whole).fill(0, at, Math.min(at + 16, whole.length));
    const result = await read(damaged).then(
      ({ text }) => text,
      ({ code }) => code,
    );
    if (result !== BRIDGE.join(" ") && !result.startsWith("CLSTS_")) misread.push(at);
  }
  expect(misread).toEqual([]);
});
