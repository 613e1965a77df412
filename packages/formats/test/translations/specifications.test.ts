import { describe, expect, test } from "vitest";
import {
  readTranslations,
  streamTranslations,
  type Translation,
  type TranslationFormat,
  writeTranslations,
} from "../../src/index.js";
import { type Content, refusal, sourceOf } from "../sources.js";

const read = (content: Content) => readTranslations(sourceOf(content));
const pairs = async (content: Content) =>
  (await read(content)).units.map(({ source, target }) => [source, target]);
const unread = async (content: Content) => Object.fromEntries((await read(content)).unread);
const write = (units: Translation[], format: TranslationFormat, to = "de") =>
  [...writeTranslations(units, { format, from: "en", to })].join("");

// The expected texts are those that msgcat 0.21 gives.
describe("PO", () => {
  const header = (charset: string) =>
    `msgid ""\nmsgstr "Language: ru\\nContent-Type: text/plain; charset=${charset}\\n"\n\n`;

  test.each([
    ['msgstr "c" "d"', "cd"],
    ['msgstr "c # d" # a "note"', "c # d"],
    ['msgstr"c"\n\n  "d"', "cd"],
    ['msgstr "\\x041 \\1011"', "A A1"],
    ['msgstr "\\1" "1"', "\x011"],
    ['msgstr "\\303"\n"\\251 📀"', "é 📀"],
    ['msgid_plural "a"\nmsgstr [ 0 ] "c"', "c"],
  ])("%j is the translation %j", async (lines, target) => {
    expect(await pairs(`msgid "a"\n${lines}\n`)).toEqual([["a", target]]);
  });

  test("bytes are in the charset of the header, escaped or not", async () => {
    const file = Buffer.from(`${header("KOI8-R")}msgid "yes"\nmsgstr "\xc4\\301"`, "latin1");
    expect(await pairs(file)).toEqual([["yes", "да"]]);
  });

  test("catalogues of two languages that were joined are refused", async () => {
    const russian = `${header("UTF-8")}msgid "a"\nmsgstr "b"\n\n`;
    expect(await pairs(russian + russian)).toHaveLength(2);
    await expect(read(russian + russian.replace("ru", "fr"))).rejects.toThrow(
      /line 7: a second header names "fr"/,
    );
  });

  test("escaped bytes that the charset does not have are refused", async () => {
    await expect(read(`${header("UTF-8")}msgid "a"\nmsgstr "\\351"`)).rejects.toEqual(
      refusal("CLSTS_INVALID_TRANSLATIONS", /line 4: the escaped bytes of msgstr are not utf-8/),
    );
  });

  test.each(['msgstr[1] "c"\nmsgstr[0] "d"', 'msgstr[0] "c"\nmsgstr[2] "d"'])(
    "the plural forms %j are refused",
    async (forms) => {
      await expect(read(`msgid "a"\nmsgid_plural "b"\n${forms}`)).rejects.toEqual(
        refusal("CLSTS_INVALID_TRANSLATIONS", /line 1/),
      );
    },
  );

  test.each([
    ["#, fuzzy c-format", true],
    ["#,c-format,fuzzy", true],
    ["#, not-fuzzy", undefined],
    ['# fuzzy\n#| msgid "fuzzy"', undefined],
  ])("under %j, fuzzy is %s", async (comment, fuzzy) => {
    const { units } = await read(`${comment}\nmsgid "a"\nmsgstr "b"`);
    expect(units.map((unit) => unit.fuzzy)).toEqual([fuzzy]);
  });
});

describe("TMX", () => {
  const tuv = (tag: string, text: string) => `<tuv lang="${tag}"><seg>${text}</seg></tuv>`;
  const tmx = (unit: string) => `<tmx><header srclang="*ALL*"/><body>${unit}</body></tmx>`;

  test("a unit's srclang holds where the header allows any", async () => {
    const file = tmx(`<tu srclang="EN">${tuv("de", "Hund")}${tuv("en", "dog")}</tu>`);
    expect(await pairs(file)).toEqual([["dog", "Hund"]]);
  });

  test("a code is its twin's equal, whatever translated text it holds", async () => {
    const image = (title: string) => `<ph type="image">[img:<sub>${title}</sub>]</ph>`;
    const file = tmx(`<tu>${tuv("en", image("dog"))}${tuv("de", image("Hund"))}</tu>`);
    const { placeholders } = (await read(file)).units[0];
    expect(placeholders).toEqual({ source: ["[img:]"], target: ["[img:]"] });
    expect(await unread(file)).toEqual({
      "texts inside inline codes": 2,
      "types of inline codes": 2,
    });
  });

  test("a closing that comes before an opening is not written as its partner", async () => {
    const side = '<it pos="end" x="1"/>a<it pos="begin" x="1"/>';
    const { units } = await read(tmx(`<tu>${tuv("en", side)}${tuv("de", side)}</tu>`));
    expect(write(units, "tmx")).toContain('<it pos="end" x="1"></it>a<it pos="begin" x="2"></it>');
  });

  test("an element that never ends is refused at the limit", async () => {
    function* bytes() {
      yield Buffer.from("<tmx><body>\n<tu>");
      for (const chunk = Buffer.alloc(4_000_000, "a"); ; ) yield chunk;
    }
    await expect(streamTranslations({ name: "in", bytes: bytes() })).rejects.toEqual(
      refusal("CLSTS_INVALID_TRANSLATIONS", /longer than the limit/),
    );
  });
});

describe("XLIFF", () => {
  const xliff = (body: string) => `<xliff version="1.2"><file><body>${body}</body></file></xliff>`;
  const mark = (mid: number, text = "") => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
  const paragraph = (target: string) =>
    xliff(
      `<trans-unit id="p"><source>One. Two.</source><seg-source><g id="1">${mark(1, "One.")}</g> ${mark(2, "Two.")}</seg-source><target>${target}</target></trans-unit>`,
    );

  test("marked segments are units, paired by mid", async () => {
    expect((await read(paragraph(`${mark(2, "Zwei.")} ${mark(1)}`))).units).toMatchObject([
      { id: "p:1", source: "One.", target: undefined },
      { id: "p:2", source: "Two.", target: "Zwei." },
    ]);
  });

  test.each([
    "Eins. Zwei.",
    `${mark(1, "Eins.")} Zwei.`,
    `${mark(1, "Eins.")} ${mark(3, "Zwei.")}`,
  ])("the target %j does not follow the segments, and is read whole", async (target) => {
    expect(await pairs(paragraph(target))).toEqual([["One. Two.", "Eins. Zwei."]]);
  });

  test.each(['mtype="x-sdl-deleted"', 'mtype="x-mq-tc" mq:tctype="del"'])(
    "the tracked deletion %s is not text",
    async (attributes) => {
      const target = `<mrk ${attributes}>Katze</mrk><mrk mtype="x-sdl-added">Hund</mrk>`;
      const unit = `<trans-unit><source>dog</source><target>${target}</target></trans-unit>`;
      expect(await pairs(xliff(unit))).toEqual([["dog", "Hund"]]);
    },
  );

  test("a binary unit is counted, and the texts in it are read", async () => {
    const file = xliff(
      '<bin-unit><bin-source/><trans-unit><source>Logo<x id="1" ctype="lb"/></source></trans-unit></bin-unit>',
    );
    expect(await pairs(file)).toEqual([["Logo", undefined]]);
    expect(await unread(file)).toEqual({ "binary units": 1, "types of inline codes": 1 });
  });

  test("what 2.1 calls ignorable is counted", async () => {
    const file =
      '<xliff version="2.1"><file><unit><segment><source>a</source></segment><ignorable><source> </source></ignorable></unit></file></xliff>';
    expect(await unread(file)).toEqual({ "parts between segments": 1 });
  });

  test("given and made-up ids never collide", async () => {
    const units = ["2", undefined, undefined, "3"].map((id) => ({ id, source: "a", target: "b" }));
    const { units: written } = await read(write(units, "xliff2"));
    expect(written.map(({ id }) => id)).toEqual(["2", "1", "3", "3-2"]);
  });

  test("gettext's spelling of a language is not written", () => {
    expect(write([], "xliff", "sr_RS@latin")).toContain('target-language="sr-RS-latin"');
  });
});
