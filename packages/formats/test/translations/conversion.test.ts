import { parse } from "csv-parse/sync";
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
  "any texts come back from %s, and none is a formula",
  (format) => {
    const pieces = [
      ..."antu \\\t\r\n'\"=+-@,;|\0\x1a\u00a0\u2028\ufeff🙂",
      "\ud800",
      "source",
      "target",
      "clsts-escaped",
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 });
    const unit = fc.record(
      { source: text, target: text, id: text },
      { requiredKeys: ["source", "target"] },
    );
    const examples: [Translation[]][] = [
      [
        [
          { source: "source", target: "target" },
          { source: " ", target: " " },
        ],
      ],
    ];
    const property = fc.asyncProperty(
      fc.array(unit, { minLength: 1, maxLength: 5 }),
      async (units: Translation[]) => {
        const table = [...writeTranslations(units, { format })].join("");
        const file = await readTranslations(sourceOf(table));
        expect(file.units.map(({ source, target, id }) => ({ source, target, id }))).toEqual(units);
        expect(Buffer.from(file.keep(() => false)).toString()).toBe(
          table.slice(0, table.indexOf("\n") + 1),
        );
        const dialect = {
          delimiter: format === "csv" ? "," : "\t",
          record_delimiter: "\n",
          relax_quotes: true,
        };
        for (const cell of parse(table, dialect).flat())
          expect(cell).not.toMatch(/^\s*[=+\-@]|^[\t\r]/);
      },
    );
    return fc.assert(property, { numRuns: 300, examples });
  },
);

test("an escaped row is known below a header that has no column for it", async () => {
  const { units } = await readTranslations(
    sourceOf("source\ttarget\n'-a\\tb\tc\n'-a\\tb\tc\tclsts-escaped\n"),
  );
  expect(units.map(({ source }) => source)).toEqual(["'-a\\tb", "-a\tb"]);
});

const XLIFF = `<?xml version="1.0" encoding="windows-1252"?><xliff version="1.2"><file source-language="en" target-language="de"><body>
<trans-unit id="a"><source><bpt id="1">&lt;b></bpt>Door<ept id="1">&lt;/b></ept> <ph id="2">%s</ph><x id="3"/></source><target>Tür <ph id="2">%s</ph></target><note>On a sign</note></trans-unit>
</body></file></xliff>`;

test.each([
  ["po", '#. On a sign\nmsgid "<b>Door</b> %s"\nmsgstr "Tür %s"', { "inline codes": 1 }],
  ["tsv", "Door %s\tTür %s", { "inline codes": 3, notes: 1 }],
  ["tmx", "<note>On a sign</note>", {}],
  ["xliff2", "<notes><note>On a sign</note></notes>", {}],
  ["xliff", XLIFF.replace("windows-1252", "UTF-8"), {}],
] as const)("%s keeps what it can of codes and notes", async (format, kept, counts) => {
  expect(await convert(Buffer.from(XLIFF, "latin1"), format)).toEqual({
    text: expect.stringContaining(kept),
    counts,
  });
});

test("PO keeps its comments and flags on the way to PO", async () => {
  const po =
    'msgid ""\nmsgstr "Language: de\\nX-Source-Language: en\\n"\n\n#: a.c:1\n#, c-format\nmsgid "%s"\nmsgstr "%s"\n';
  expect((await convert(po, "po")).text).toBe(po);
});

test("TSV leaves backslashes and apostrophes as they are", async () => {
  expect(await convert(jsonl([{ source: "C:\\new", target: "'-x" }]), "tsv")).toEqual({
    text: "source\ttarget\nC:\\new\t'-x\n",
    counts: {},
  });
});
