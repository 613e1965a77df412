import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument } from "../../src/index.js";
import { refusal } from "../sources.js";

const BOOK = {
  mimetype: "application/epub+zip",
  "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
  "OPS/book.opf": `<opf:package><opf:manifest>
    <opf:item id="end" href="a.xhtml"/><opf:item id="start" href="../text/Gr%C3%BC%C3%9Fe%201.xhtml"/>
    <opf:item id="contents" href="nav.xhtml" properties="nav"/></opf:manifest><opf:spine>
    <opf:itemref idref="contents"/><opf:itemref idref="start"/><opf:itemref idref="end"/>
    </opf:spine></opf:package>`,
  "OPS/nav.xhtml": "<p>Contents</p>",
  "OPS/a.xhtml": '<title>Book</title><p>The <span epub:type="pagebreak">12</span>end.</p>',
  "text/Grüße 1.xhtml": '<h1>One</h1><script/><p>Grüße<a role="doc-noteref">1</a>.</p>',
};

function epub(changes: Record<string, string | undefined> = {}): Buffer {
  const files = Object.entries({ ...BOOK, ...changes }).flatMap(([path, text]) =>
    text === undefined ? [] : [[path, Buffer.from(text)]],
  );
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

const read = (bytes: Uint8Array) => readDocument({ name: "a.epub", bytes: [bytes] });
const encrypting = (path: string) => ({
  "META-INF/encryption.xml": `<encryption><enc:CipherReference URI="${path}"/></encryption>`,
});

test.each([{}, encrypting("OPS/font.otf")])("a book gives its spine's text", async (changes) => {
  expect(await read(epub(changes))).toEqual({ format: "epub", text: "One\n\nGrüße.\n\nThe end." });
});

function patched(patch: (bytes: Buffer) => unknown): Buffer {
  const bytes = epub();
  patch(bytes);
  return bytes;
}

test.each([
  ["has DRM", epub(encrypting("OPS/a.xhtml")), "CLSTS_INVALID_DOCUMENT", /encrypted.*DRM/],
  ["lacks a chapter", epub({ "OPS/a.xhtml": undefined }), "CLSTS_INVALID_DOCUMENT", /damaged/],
  ["is cut off", epub().subarray(0, 900), "CLSTS_INVALID_DOCUMENT", /damaged/],
  [
    "has a changed letter",
    patched((bytes) => bytes.write("x", bytes.indexOf("end.</p>"))),
    "CLSTS_INVALID_DOCUMENT",
    /damaged/,
  ],
  [
    "claims a huge size",
    patched((bytes) => bytes.writeUInt32LE(3e8, bytes.lastIndexOf("PK\x01\x02") + 24)),
    "CLSTS_FILE_TOO_LARGE",
    /200 MB/,
  ],
])("a book that %s is refused", async (_, bytes, code, message) => {
  await expect(read(bytes)).rejects.toEqual(refusal(code, message));
});
