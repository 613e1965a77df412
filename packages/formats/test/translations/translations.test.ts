import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  readLocale,
  readTranslations,
  type Translation,
  type TranslationFormat,
  type TranslationOptions,
  writeTranslations,
} from "../../src/index.js";
import { escapeXml } from "../../src/internal.js";
import { type Content, refusal, sourceOf } from "../sources.js";
import { convert } from "./convert.js";

const read = (content: Content, options?: TranslationOptions) =>
  readTranslations(sourceOf(content), options);
const pairs = async (content: Content, options?: TranslationOptions) =>
  (await read(content, options)).units.map(({ source, target }) => [source, target]);
const write = (units: Translation[], format: TranslationFormat) =>
  [...writeTranslations(units, { format, from: "en", to: "de" })].join("");
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

const tu = (texts: Record<string, string>) =>
  `\n <tu>${Object.entries(texts)
    .map(([tag, text]) => `<tuv xml:lang="${tag}"><seg>${text}</seg></tuv>`)
    .join("")}</tu>`;
const tmx = (...units: string[]) =>
  `<tmx version="1.4"><header srclang="en"/><body>${units.join("")}\n</body></tmx>`;
const MARKED_UP = tmx(
  tu({
    en: '<bpt i="1" x="1">&lt;b></bpt>Hi<ept i="1">&lt;/b></ept> <hi>you</hi><ph x="2"/><it pos="begin" x="3">[</it>',
    de: '<ph x="2"/><bpt i="7" x="1">&lt;b></bpt>Hallo<ept i="7">&lt;/b></ept>',
  }),
);

describe("TMX", () => {
  const regional = tmx(tu({ en: "bus", "pt-BR": "ônibus", "PT-pt": "autocarro" }));

  test("a regional tag picks its variant, whatever the case", async () => {
    expect(await pairs(regional, { to: "PT_br" })).toEqual([["bus", "ônibus"]]);
    expect(await pairs(regional, { from: "pt-PT", to: "en-GB" })).toEqual([["autocarro", "bus"]]);
  });

  test.each([{}, { to: "pt" }, { to: "pt-AO" }, { from: "en", to: "en" }])(
    "the choice %o is refused with a list of the languages",
    async (wanted) => {
      await expect(read(regional, wanted)).rejects.toEqual(
        refusal("CLSTS_LANGUAGE_CHOICE", /en, pt-BR, PT-pt/),
      );
    },
  );

  test("inline codes are placeholders and not text", async () => {
    expect((await read(MARKED_UP)).units).toMatchObject([
      {
        line: 2,
        source: "Hi you",
        placeholders: { source: ["<b>", "</b>", "<2/>", "["], target: ["<2/>", "<b>", "</b>"] },
      },
    ]);
  });

  test("an entity of the DOCTYPE is refused, not expanded", async () => {
    const file = `<!DOCTYPE tmx [<!ENTITY note SYSTEM "note.txt">]>${tmx(tu({ en: "&note;", de: "a" }))}`;
    await expect(read(file)).rejects.toEqual(
      refusal("CLSTS_INVALID_TRANSLATIONS", /line 2.*never expanded/),
    );
  });

  test("a truncated file and one nested too deeply are refused", async () => {
    await expect(read(regional.slice(0, -9))).rejects.toThrow(/line 3: not well-formed/);
    await expect(read(`<tmx>${"<a>".repeat(9000)}`)).rejects.toThrow(/limit of 200/);
  });
});

describe("XLIFF", () => {
  const first = `<xliff version="1.2"><file source-language="en" target-language="de"><body>
    <trans-unit id="a"><source>A <g id="1">dog</g></source><target state="needs-review-translation">Ein Hund</target>
      <alt-trans><target>Köter</target></alt-trans></trans-unit>
    <group translate="no"><trans-unit id="b"><source>ACME</source></trans-unit></group>
    <trans-unit id="c"><source><![CDATA[a<b]]></source><target/></trans-unit>
  </body></file></xliff>`;

  test("1.2 gives ids, drafts and blanks, and passes over what is not to be translated", async () => {
    expect((await read(first)).units).toMatchObject([
      { id: "a", line: 2, source: "A dog", target: "Ein Hund", fuzzy: true },
      { id: "c", line: 5, source: "a<b", target: undefined },
    ]);
  });

  test("a file is turned round on request, and never given another language", async () => {
    expect(await pairs(first, { from: "de", to: "en" })).toEqual([["Ein Hund", "A dog"]]);
    await expect(read(first, { to: "fr" })).rejects.toThrow(/no text in "fr".*en, de/);
  });

  test("2.0 gives a unit for each segment, with the original data of its codes", async () => {
    const second = `<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"><x:file>
      <x:unit id="u"><x:originalData><x:data id="d">%s</x:data></x:originalData>
      <x:segment><x:source>A<x:ph id="1" dataRef="d"/></x:source></x:segment>
      <x:ignorable><x:source> </x:source></x:ignorable>
      <x:segment><x:source>B<x:cp hex="0007"/></x:source></x:segment></x:unit></x:file></x:xliff>`;
    expect((await read(second)).units).toMatchObject([
      { id: "u:1", line: 3, source: "A", placeholders: { source: ["%s"] } },
      { id: "u:2", line: 5, source: "B\x07" },
    ]);
  });
});

describe("PO", () => {
  const header = (charset: string) =>
    `msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=${charset}\\n"\n"Language: pt_BR\\n"\n\n`;
  const plural =
    '#, c-format, fuzzy\nmsgctxt "disk"\nmsgid "file"\nmsgid_plural "files"\nmsgstr[0] "arquivo"\nmsgstr[1] ""\n\n';
  const rest =
    '#, fuzzy\n#~ msgid "old"\n#~ msgstr "velho"\n\nmsgid ""\n"a\\n"\n"\\"b\\"\\101"\nmsgstr "\\303\\251"\n';
  const po = header("UTF-8") + plural + rest;

  test("plurals, contexts, drafts and escapes are read, and obsolete entries are only counted", async () => {
    const { to, units, unread } = await read(po);
    expect([to, unread.get("obsolete entries"), units[2].fuzzy]).toEqual(["pt-BR", 1, undefined]);
    expect(units).toMatchObject([
      {
        line: 8,
        context: "disk",
        source: "file",
        target: "arquivo",
        fuzzy: true,
        plural: { form: 0 },
      },
      {
        line: 8,
        source: "files",
        target: undefined,
        plural: { form: 1, sources: ["file", "files"] },
      },
      { line: 17, source: 'a\n"b"A', target: "é" },
    ]);
  });

  test("one failing form takes out its entry and that entry's comments", async () => {
    const kept = (await read(po)).keep(({ target }) => target !== undefined);
    expect(textOf(kept)).toBe(header("UTF-8") + rest);
  });

  test("the declared charset decodes the file, and kept entries stay in it", async () => {
    const entries = [
      header("Shift_JIS"),
      'msgid "a"\nmsgstr "\x82\xa0"\n',
      'msgid "i"\nmsgstr "\x82\xa2"\n',
      'msgid "table"\nmsgstr "\x95\x5c"\n',
    ];
    const file = await read(Buffer.from(entries.join(""), "latin1"));
    expect(file.units.map(({ target }) => target)).toEqual(["あ", "い", "表"]);
    const kept = Buffer.from(file.keep(({ source }) => source !== "i"));
    expect(kept.toString("latin1")).toBe(entries.toSpliced(2, 1).join(""));
  });

  test("a named encoding overrules an outdated declaration", async () => {
    const file = `${header("ISO-8859-1")}msgid "a"\nmsgstr "é"`;
    expect(await pairs(file, { encoding: "utf-8" })).toEqual([["a", "é"]]);
  });

  test.each([
    'msgid "a"\nmsgstr "b"c"',
    'msgid "a"\nmsgid "b"\nmsgstr ""',
    '\nmsgid "a"',
    'msgid "a"\nmsgstr "b',
  ])("%j is refused with its line", async (text) => {
    await expect(read(text)).rejects.toEqual(refusal("CLSTS_INVALID_TRANSLATIONS", /line 2/));
  });

  test("a repeated source gets a context, as gettext demands", async () => {
    const { units } = await read(
      write(
        [
          { source: "a", target: "b" },
          { source: "a", target: "c" },
        ],
        "po",
      ),
    );
    expect(units.map(({ context }) => context)).toEqual([undefined, "#2"]);
  });
});

describe("tables and JSONL", () => {
  test.each([
    "id;English;German\n1;dog;Hund\n",
    "fr,en,de\nchien,dog,Hund\n",
    "Hund\tdog\n",
    "target,source\ndog,Hund\n",
    '{"translation":{"en":"dog","de":"Hund"}}\n',
    '\n{"source":"Hund","target":"dog"}',
  ])("the texts are found in %j", async (text) => {
    expect(await pairs(text, { from: "de", to: "en" })).toEqual([["Hund", "dog"]]);
  });

  test("tabs and line ends in written CSV do not pass for delimiters", async () => {
    const units = [{ source: "a\tb\nc\td", target: "e;f" }];
    expect((await read(write(units, "csv"))).units).toMatchObject(units);
  });

  test("a column of ids is never taken for the translation", async () => {
    await expect(read("target,id\nHund,a\n")).rejects.toThrow(/lacks two columns of text/);
  });

  test("a row that spans lines is taken out whole", async () => {
    const file = await read('source,target\r\n"a\r\nb",c\r\n\r\n"é",e\r\n');
    expect(file.units.map(({ line }) => line)).toEqual([2, 5]);
    expect(textOf(file.keep(({ line }) => line === 5))).toBe('source,target\r\n\r\n"é",e\r\n');
  });

  test("a broken record is refused with its line", async () => {
    await expect(read('{"source":"a","target":"b"}\n{"source":1}')).rejects.toThrow(
      /line 2: "source"/,
    );
  });
});

test.each<[string, (text: string) => Buffer]>([
  ["UTF-8 with a mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  [
    "Windows-1252",
    (text) => Buffer.from(`<?xml version="1.0" encoding="cp1252"?>${text}`, "latin1"),
  ],
])("what is kept of %s is byte for byte the same", async (_, encode) => {
  const units = ["Tür", "Öl", "&#233;"].map((de) => tu({ en: "x", de }));
  const file = await read(gzipSync(encode(tmx(...units))));
  expect(Buffer.from(file.keep(({ target }) => target !== "Öl"))).toEqual(
    encode(tmx(units[0], units[2])),
  );
});

describe("writing", () => {
  const characters = fc.constantFrom(..."aé😀 \t\n\r\\\"'<>&]#=,;");
  const text = fc.string({ unit: characters, minLength: 1 });

  test.each(["tmx", "xliff", "xliff2", "po", "jsonl"] as const)(
    "any text comes back from %s",
    async (format) => {
      await fc.assert(
        fc.asyncProperty(
          fc.record({ source: text, target: text, context: text, id: fc.constant("k") }),
          async (unit) => {
            expect(await read(write([unit], format))).toMatchObject({ format, units: [unit] });
          },
        ),
      );
    },
  );

  test.each(["tmx", "xliff", "xliff2"] as const)(
    "inline codes come back from %s",
    async (format) => {
      const { units } = await read(MARKED_UP);
      expect((await read(write(units, format))).units[0].markup).toMatchObject({
        source: units[0].markup?.source.toSpliced(3, 2, " you"),
        target: units[0].markup?.target,
      });
    },
  );

  test.each(["xliff", "po", "jsonl"] as const)(
    "plurals and drafts come back from %s",
    async (format) => {
      const sources = ["file", "files"];
      const units = ["plik", "pliki", "plików"].map((target, form) => ({
        source: sources[Math.min(form, 1)],
        target,
        fuzzy: true,
        plural: { form, sources },
      }));
      expect((await read(write(units, format))).units).toMatchObject(units);
    },
  );

  test("a character that XML cannot hold is replaced and counted, except in XLIFF 2", async () => {
    const units = [{ source: "a\x1b", target: "b\ud800" }];
    expect(escapeXml("<\0\uffff😀'")).toBe("&lt;\ufffd\ufffd😀&#39;");
    expect(await pairs(write(units, "tmx"))).toEqual([["a\ufffd", "b\ufffd"]]);
    expect(Object.values((await convert(write(units, "jsonl"), "tmx")).counts)).toEqual([2]);
    expect(await pairs(write(units, "xliff2"))).toEqual([["a\x1b", "b\ud800"]]);
  });

  test("a formula stays text in CSV, and a negative score stays a number", () => {
    const csv = write([{ source: "=SUM(A1)", target: 'a, "b"', score: -0.5 }], "csv");
    expect(csv).toBe(
      'source,target,score,clsts-escapes\n\'=SUM(A1),"a, ""b""",-0.5,clsts-escaped\n',
    );
  });
});

describe("named inline codes", () => {
  const NAME = '<x id="INTERPOLATION" equiv-text="{{a &lt; b}}"/>';
  const xliff = (source: string) =>
    `<xliff version="1.2"><file><body><trans-unit id="k"><source>${source}</source><target>${source}</target></trans-unit></body></file></xliff>`;

  test("XLIFF 1.2 keeps ids and equivalent texts, also of a code that recurs", async () => {
    const { text, counts } = await convert(xliff(`${NAME} or ${NAME}`), "xliff");
    expect(text).toContain(`<source>${NAME} or ${NAME}</source>`);
    expect(counts).toEqual({});
  });

  test("they survive the way through XLIFF 2.0", async () => {
    const { text } = await convert(xliff(NAME), "xliff2");
    expect(text).toContain('<target><ph id="INTERPOLATION" equiv="{{a &lt; b}}"/></target>');
    expect((await convert(text, "xliff")).text).toContain(`<source>${NAME}</source>`);
  });

  test("an id that XLIFF 2.0 cannot hold is changed and counted", async () => {
    const { text, counts } = await convert(xliff('<x id="a b"/><x id="a b"/>'), "xliff2");
    expect(text).toContain('<source><ph id="a_b"/><ph id="a_b-2"/></source>');
    expect(counts).toEqual({ "ids of inline codes": 4 });
  });

  test("display texts stay in XLIFF 2.0, and are counted in 1.2", async () => {
    const file =
      '<xliff version="2.0"><file><unit><segment><source><pc id="0" equivStart="B" dispEnd="]">a</pc></source></segment></unit></file></xliff>';
    expect((await convert(file, "xliff2")).text).toContain(
      '<sc id="0" equiv="B"/>a<ec startRef="0" disp="]"/>',
    );
    expect((await convert(file, "xliff")).counts).toEqual({ "display texts of inline codes": 1 });
  });

  test("what TMX loses of them is counted", async () => {
    expect((await convert(xliff(NAME), "tmx")).counts).toEqual({
      "equivalent texts of inline codes": 2,
      "ids of inline codes": 2,
    });
  });

  test("codes with no id are numbered without a count", async () => {
    const { text, counts } = await convert(tmx(tu({ en: "<ph/><ph/>", de: "a" })), "xliff");
    expect(text).toContain('<source><x id="1"/><x id="2"/></source>');
    expect(counts).toEqual({});
  });
});

describe("locale JSON", () => {
  test("nested strings get dotted keys and their lines", async () => {
    const { entries } = await readLocale(
      sourceOf('{\n"a": {"__proto__": "x", "n": 1}, // note\n"list": ["y"],\n}'),
    );
    expect(entries).toEqual([
      { key: "a.__proto__", line: 2, text: "x" },
      { key: "list.0", line: 3, text: "y" },
    ]);
  });

  test("whatever is taken out, the rest is as JSON.stringify would write it", async () => {
    const texts = fc.dictionary(
      fc.constantFrom("a", "b", "c", "é"),
      fc.constantFrom("good", "bad"),
    );
    await fc.assert(
      fc.asyncProperty(texts, texts, async (outer, inner) => {
        const value = { inner: { n: 1, ...inner }, ...outer };
        const file = await readLocale(sourceOf(JSON.stringify(value, null, 2)));
        const expected = JSON.stringify(value, (_, item) => (item === "bad" ? undefined : item), 2);
        expect(textOf(file.keep(({ text }) => text === "good"))).toBe(expected);
      }),
    );
  });

  test("an array goes whole, and a comment does not swallow what follows", async () => {
    const file = await readLocale(sourceOf('{"a": "x", // note\n"b": ["x", "y"], "c": "x"}'));
    expect(textOf(file.keep(({ text }) => text === "x"))).toBe('{"a": "x", // note\n "c": "x"}');
  });

  test("broken JSON is refused with its line", async () => {
    await expect(readLocale(sourceOf('{"a": "x"\n"b": "y"}'))).rejects.toThrow(
      /line 2.*comma expected/,
    );
    await expect(readLocale(sourceOf("[".repeat(50_000)))).rejects.toThrow(/limit of 200/);
  });
});

describe("a spreadsheet's columns", () => {
  const row = "\nsave,On the button,Save it,Speichern,Enregistrer\n";

  test.each([
    "String ID,Description,English (en),German (de),French (fr)",
    "name,hint,English,Deutsch,French",
    "key,comment,English (US),German [de-DE],fr",
  ])("are found under %s", async (header) => {
    expect(await pairs(header + row, { from: "en", to: "de" })).toEqual([["Save it", "Speichern"]]);
    await expect(read(header + row)).rejects.toThrow(/more than two languages/);
  });

  test("are not guessed between two of one language", async () => {
    const header = "key,English (old),English (new),German,French";
    await expect(read(header + row, { from: "en", to: "de" })).rejects.toThrow(/--columns/);
  });

  test("do not include row numbers", async () => {
    expect(await pairs("No,English,German\n1,Yes,Ja\n2,Dog,Hund\n")).toContainEqual([
      "Dog",
      "Hund",
    ]);
  });

  test("do not include remarks", async () => {
    const table = `key,comment,text,translation,other${row}`;
    expect(await pairs(table)).toEqual([["Save it", "Speichern"]]);
  });
});

test("words that only a line break's code parts do not run together", async () => {
  const memory = tmx(tu({ en: "one<ph>&lt;br/></ph>two", de: "Ei<ph>&amp;shy;</ph>er <ph/>da" }));
  expect(await pairs(memory)).toEqual([["one two", "Eier da"]]);
});

test("a plural form that a PO header calls for and an entry lacks is untranslated", async () => {
  const header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n';
  expect(await pairs(`${header}msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\n`)).toEqual([
    ["a", "c"],
    ["b", undefined],
  ]);
});
