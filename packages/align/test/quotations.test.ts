import { expect, test } from "vitest";
import { quotationsIn } from "../src/passages/quotations.js";

const SENTENCE = "The bridge is closed";

function isQuoted(template: string): boolean {
  const start = template.indexOf("X");
  return quotationsIn(template.replace("X", SENTENCE))({ start, end: start + SENTENCE.length });
}

test.each([
  'He writes: "X."',
  "“One. X. Three.”",
  "Er schreibt: „X“.",
  "Pisze: „X”.",
  "Hän sanoo: ”X.”",
  "Il écrit : « X. »",
  "Er sagt »X« dazu.",
  "彼は「X」と言った。",
  "他说“X”没有错。",
  "‘It’s the students’ view. X.’",
  "'X', he said.",
  '"He said "no" twice. X."',
  "“One.\r\n\r\n“X.\r\n\r\n“Three.”",
  '"One.\r\nX."',
  '"One.\n\n"X."',
])("%j quotes", (template) => expect(isQuoted(template)).toBe(true));

test.each([
  '"One." X. "Three."',
  "„Eins.“ X. „Drei.“",
  "«Un.» X. «Trois.»",
  "»Eins.« X. »Drei.«",
  "“One. X. “Three.”",
  'A 5" nail. X. A 6" nail.',
  "It's so. X. The students'.",
  'A "stray mark.\n\nX.\n\nA 6" nail.',
])("%j does not", (template) => expect(isQuoted(template)).toBe(false));
