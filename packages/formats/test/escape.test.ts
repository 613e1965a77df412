import fc from "fast-check";
import { expect, test } from "vitest";
import { unescapeCell } from "../src/escape.js";
import { escapeTerminal } from "../src/index.js";
import { escapeTsv } from "../src/internal.js";

test("terminal escapes and direction overrides are shown, and other text is left alone", () => {
  expect(escapeTerminal("\x1b[2J\x9b\u202e\r\n")).toBe("\\u001b[2J\\u009b\\u202e\\r\\n");
  expect(escapeTerminal("<script> niño 👩‍👧")).toBe("<script> niño 👩‍👧");
});

test.each(["=SUM(A1)", "+1", "-1", "@a", " =1", '"a'])("a spreadsheet sees %s as text", (text) => {
  expect(escapeTsv(text)).toBe(`'${text}`);
});

test("a TSV cell holds no control character, and its escapes can be undone", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."atnu\\\t\r\n\0\x1b\u2028") });
  const property = fc.property(texts, (text) => {
    expect(escapeTsv(text)).not.toMatch(/[\p{Cc}\u2028]/u);
    expect(JSON.parse(`"${escapeTsv(text)}"`)).toBe(text);
  });
  fc.assert(property);
});

test("a TSV cell gives back its text", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."'=\" tu0\\\t\r\n\x1b\u2028") });
  fc.assert(fc.property(texts, (text) => unescapeCell(escapeTsv(text)) === text));
});
