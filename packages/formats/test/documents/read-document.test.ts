import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument, readSubtitles, writeSubtitles } from "../../src/index.js";
import { type Content, refusal, sourceOf } from "../sources.js";

const read = (name: string, content: Content) => readDocument({ ...sourceOf(content), name });
const docx = (body: string) =>
  zipSync({ "word/document.xml": Buffer.from(`<w:document>${body}</w:document>`) });

test("plain text comes as it is, less its byte-order mark", async () => {
  expect(await read("a.txt.gz", gzipSync("\ufeff a\r\n<b>\n"))).toEqual({
    format: "text",
    text: " a\r\n<b>\n",
  });
});

test("a page gives its visible blocks", async () => {
  const page = `<!DOCTYPE html><title>T</title><style>p{}</style><script>a<b</script>
    <p>Fish &amp;\n <b>ch</b>ips<br>daily<p hidden>no<img></p><ul><li>one<li>two</ul><!-- no -->`;
  expect(await read("page", page)).toMatchObject({
    format: "html",
    text: "T\n\nFish & chips\ndaily\n\none\n\ntwo",
  });
});

test("a page's charset is obeyed, unless a byte-order mark overrules it", async () => {
  const meta = '<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">';
  expect((await read("a.html", Buffer.from(`${meta}\xe4\xe0`, "latin1"))).text).toBe("да");
  expect((await read("a.html", `\ufeff${meta}да`)).text).toBe("да");
});

test.each([
  ["a.md", "東\n京へ。\r\n行く 前\nTokyo"],
  ["a.html", "<p>東\n  <b>京</b>へ。\r\n行く 前\nTokyo"],
])("a line end in %s is no space between Japanese letters", async (name, content) => {
  expect((await read(name, content)).text).toBe("東京へ。行く 前 Tokyo");
});

test("Markdown gives its prose", async () => {
  const markdown =
    "---\ntitle: x\n---\n# Hi\n\nA *b*\n[c](http://d) `<e>`.\n\n```\ncode\n```\n- f\n- g";
  for (const ending of ["\n", "\r\n", "\r"]) {
    expect((await read("a.md", markdown.replaceAll("\n", ending))).text).toBe(
      "Hi\n\nA b c <e>.\n\nf\n\ng",
    );
  }
});

test.each([
  ["Add a <script> tag.\n\nThen a <select>.", "Add a <script> tag.\n\nThen a <select>."],
  ["<script> is a tag.\n\nIt *runs*.", "<script> is a tag.\n\nIt runs."],
  ["<script>a\n\nb</script>\n\nSee <svg><text>c</text></svg>this.", "See this."],
  ['+++\ntitle = "x"\n+++\nHi', "Hi"],
  ["---\n# note\ntitle: x\n---\nHi", "Hi"],
])("Markdown %j keeps its prose and no more", async (markdown, text) => {
  expect((await read("a.md", markdown)).text).toBe(text);
});

test("a Word document joins its runs and takes tracked changes as accepted", async () => {
  const body = `<w:p><w:r><w:t>Hel</w:t></w:r><w:ins><w:t>lo</w:t></w:ins><w:tab/><w:t>&lt;3</w:t>
    <w:moveFrom><w:t>gone</w:t></w:moveFrom><w:instrText>PAGE</w:instrText></w:p><w:p><w:t>Two</w:t></w:p>`;
  expect(await read("a.docx", docx(body))).toEqual({ format: "docx", text: "Hello <3\n\nTwo" });
});

test("a Word document that claims a huge size is refused before it is inflated", async () => {
  const noise = createHash("shake128", { outputLength: 400_000 }).digest("hex");
  const bytes = Buffer.from(docx(noise));
  bytes.writeUInt32LE(3e8, bytes.indexOf("PK\x01\x02") + 24);
  await expect(read("a.docx", bytes)).rejects.toEqual(refusal("CLSTS_FILE_TOO_LARGE", /200 MB/));
});

test.each([
  ["a.docx", docx("<w:p/>").subarray(0, 60), "CLSTS_INVALID_DOCUMENT", /damaged/],
  ["a.xlsx", zipSync({ "xl/a.xml": new Uint8Array(1) }), "CLSTS_BINARY_FILE", /Excel/],
  ["a.html", "<script>a</script>", "CLSTS_EMPTY_FILE", /a\.html/],
  [
    "a.srt",
    "00:01,0 --> 00:02,0\na\n\n2\n00:03,0 -> 00:04,0\nb",
    "CLSTS_INVALID_DOCUMENT",
    /line 5/,
  ],
])("an unusable %s is refused", async (name, content, code, message) => {
  await expect(read(name, content)).rejects.toEqual(refusal(code, message));
});

test("SRT needs neither counters nor blank lines, and a number can be its text", async () => {
  const srt =
    "00:00:01,5 --> 00:00:02,000\n{\\an8}<i>a</i>\nb\n2\n1:00:03.000 --> 1:00:04.000\n42\n";
  expect(await read("a.srt", srt)).toMatchObject({
    format: "srt",
    text: "a b\n\n42",
    cues: [
      { line: 1, start: 1500, end: 2000, text: "a\nb" },
      { line: 5, start: 3_603_000, end: 3_604_000, text: "42" },
    ],
  });
});

test("WebVTT loses its notes, labels, settings and styling", async () => {
  const vtt =
    "WEBVTT\nKind: x\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v Al>a &amp; b\n\nNOTE x\ny\n";
  expect(await readSubtitles(sourceOf(vtt))).toEqual([
    { line: 5, start: 1000, end: 2000, text: "a & b" },
  ]);
});

test.each(["srt", "vtt"] as const)("written %s reads back, whatever its text", async (format) => {
  const text = "<script> & a\n\n00:00:01,000 --> 00:00:02,000";
  const file = [...writeSubtitles([{ start: 61_005, end: 360_000_000, text }], { format })].join(
    "",
  );
  const cues = await readSubtitles(sourceOf(file));
  expect(cues).toMatchObject([{ start: 61_005, end: 360_000_000 }]);
  expect(cues[0].text.replace("\u2060", "")).toBe(text.replace("\n\n", "\n"));
});

test.each([
  ["a.html", "<p title='One'>x</p>\r\n<p>😀 ", "One <b>two</b>\r\n  caf&eacute;.&quot;", " y</p>"],
  ["a.html", "<script>One</script></b  ><!-- One -->", "One two caf&#233;.&quot;", ""],
  ["a.md", "---\r\na: One\r\n---\r\n```\nOne\n```\n> x ", 'One *two*\n> café."', "\n\ny"],
  ["a.md", "|a|b|\n|-|-|\n|[x](/One)| y ", "One two caf&eacute;.&quot;", " |"],
  ["a.md", "- x\n\n  y\n- a\n  - b\n- ", 'One [two](/two) café."', "\n- z"],
  ["a.srt", "1\n00:01,0 --> 00:02,0\n<i>", 'One</i>\n\n2\n00:03,0 --> 00:04,0\ntwo café."', "\n"],
  ["a.vtt", "WEBVTT\n\nOne\n00:01.0 --> 00:02.0\n<v Al>", "One two café.&quot;", "\n"],
])("a range of the text of %s is found in the file", async (name, before, passage, after) => {
  const { text, origin } = await read(name, `\ufeff${before}${passage}${after}`);
  expect(origin?.locate({ start: text.indexOf("One"), end: text.indexOf('"') + 1 })).toEqual({
    start: before.length,
    end: before.length + passage.length,
  });
});

test.each([
  ["TMX", '<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<tmx version="1.4"></tmx>'],
  ["XLIFF", Buffer.from('\ufeff<!-- a > b -->\n<xliff version="2.0"></xliff>', "utf16le")],
  ["PO", gzipSync('# Licence\r\n\r\n#, fuzzy\r\nmsgid "a"\r\nmsgstr "b"\r\n')],
])("%s is refused whatever its name, with the way to convert it", async (format, content) => {
  await expect(read("a.txt", content)).rejects.toEqual(
    refusal("CLSTS_INVALID_DOCUMENT", new RegExp(`^a.txt .*\\(${format}\\).*clsts convert`)),
  );
});

test("a text that only speaks of TMX and PO is read", async () => {
  const text = 'The root is <tmx version="1.4">, and PO has\nmsgid "a"\nmsgstr "b"\n';
  expect((await read("a.txt", text)).text).toBe(text);
});

test.each(["a.html", "a.md"])("%s is refused for its depth, not for its length", async (name) => {
  const nested = (depth: number) => `${"<div>".repeat(depth)}deep`;
  expect((await read(name, nested(10_000))).text).toBe("deep");
  expect((await read(name, `<div>${"<p><br><img><li/>".repeat(11_000)}flat`)).text).toBe("flat");
  await expect(read(name, nested(100_000))).rejects.toEqual(
    refusal("CLSTS_INVALID_DOCUMENT", /deeper than the limit of 10,000, at a "<div>"/),
  );
});
