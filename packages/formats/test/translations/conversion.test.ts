import fc from "fast-check";
import { expect, test } from "vitest";
import {
  readTranslations,
  streamTranslations,
  type Translation,
  writeTranslations,
} from "../../src/index.js";
import { Conversion, TRANSLATION_FORMATS } from "../../src/internal.js";
import { sourceOf } from "../sources.js";
import { convert } from "./convert.js";

const jsonl = (units: Translation[]) => [...writeTranslations(units, { format: "jsonl" })].join("");

test.each(TRANSLATION_FORMATS)(
  "%s is the same from many parts as from one list",
  async (format) => {
    const sources = ["file", "files"];
    const units: Translation[] = [
      ...sources.map((source, form) => ({ source, target: "Datei", plural: { form, sources } })),
      { source: "Save", target: "Sichern", id: "save" },
      { source: "Save", target: "Sparen", id: "save" },
      { source: "Open", target: "Offen", context: "only in the last" },
    ];
    const whole = writeTranslations(units, { format, from: "en", to: "de" });
    expect((await convert(jsonl(units), format, [7])).text).toBe([...whole].join(""));
  },
);

test("a file that never ends is written as it comes", async () => {
  function* bytes() {
    for (;;) yield Buffer.from(jsonl([{ source: "dog", target: "Hund" }]).repeat(1000));
  }
  const stream = await streamTranslations({ name: "endless", bytes: bytes() });
  const pieces = new Conversion(stream, "po").pieces();
  await pieces.next();
  expect((await pieces.next()).value).toContain('msgid "dog"\nmsgstr "Hund"');
  await pieces.return(undefined);
});

test.each([
  ["xliff", [{}, { id: "1" }, { id: "a b" }], { "ids that were repeated or not valid": 1 }],
  ["xliff2", [{ id: "a b" }, { id: "a_b" }], { "ids that were repeated or not valid": 2 }],
  ["po", [{}, {}, { source: "" }], { "repeated entries given a context of their own": 2 }],
] as const)("%s counts each name that it changes", async (format, fields, counts) => {
  const units = fields.map((own) => ({ source: "a", target: "b", ...own }));
  expect((await convert(jsonl(units), format, [7])).counts).toEqual(counts);
});

test.each(["csv", "tsv"] as const)(
  "a text comes back from %s, or is counted and changes no more",
  (format) => {
    const text = fc.string({ unit: fc.constantFrom(..."an \\\t\n'\"-=,"), maxLength: 6 });
    return fc.assert(
      fc.asyncProperty(text, text, async (start, end) => {
        const unit = { source: `${start}a`, target: `a${end}` };
        const { text: table, counts } = await convert(jsonl([unit]), format);
        const [{ source, target }] = (await readTranslations(sourceOf(table))).units;
        expect(source === unit.source && target === unit.target).toBe(
          Object.keys(counts).length === 0,
        );
        expect(await convert(table, format)).toEqual({ text: table, counts: {} });
      }),
    );
  },
);

test("TSV leaves backslashes and apostrophes as they are", async () => {
  expect(await convert(jsonl([{ source: "C:\\new", target: "'-x" }]), "tsv")).toEqual({
    text: "source\ttarget\nC:\\new\t'-x\n",
    counts: {},
  });
});
