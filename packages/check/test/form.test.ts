import { fold, tokenize } from "@clsts/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkEntries, type Entry, pairByKey } from "../src/index.js";
import { readEntries } from "../src/message.js";

async function problems(entry: Entry, to = "de"): Promise<string[]> {
  const found: string[] = [];
  for await (const { problem } of checkEntries([entry], { from: "en", to })) found.push(problem);
  return found;
}

describe("placeholders", () => {
  it.each([
    ["%s of %d", "%2$d: %1$s"],
    ["Address %x", "Adresse %X"],
    ["%(name)s has %(n)d", "%(n)d hat %(name)s"],
    ["{} and {}", "{1} und {0}"],
    ["Hello {name!r:>8}", "Hallo {name}"],
    ["Hello {{name}}", "Hallo {{ name, uppercase }}"],
    ["50% done", "zu 50%iger Sicherheit"],
    ["50% done", "%50 bitti"],
    ["%d%% done", "%d %% fertig"],
    ["Usage: cp <file>", "Aufruf: cp <Datei>"],
    ['<a href="/en">Help</a>', '<a href="/de">Hilfe</a>'],
    ["%b %e, %l:%M %p", "%d. %B, %H:%M"],
    [
      "{n, plural, one {# file} other {# files}}",
      "{n, plural, one {Eine Datei} other {# Dateien}}",
    ],
    ["{g, select, male {He} other {They}}", "{g, select, male {Er} other {Sie}}"],
    ["{g, select, male {He} other {They}} replied", "Antwort erhalten"],
    ["{n, plural, other {# files}}", "{n, plural, other {{n, number} Dateien}}"],
  ])("agree in %s and %s", async (source, target) => {
    expect(await problems({ source, target })).toEqual([]);
  });

  it.each([
    ["%s of %d", "%d von %s"],
    ["Open %s", "Öffnen"],
    ["Open", "%s öffnen"],
    ["Page %1 of %2", "Seite %1"],
    ["Hello %(name)s", "Hallo %(Name)s"],
    ["Hello {name}", "Hallo {Name}"],
    ["Hello {{name}}", "Hallo {name}"],
    ["See $t(help)", "Siehe Hilfe"],
    ["<b>Stop</b>", "<b>Halt"],
    ["{n, plural, other {# files}}", "{n, plural, other {Dateien}}"],
    ["{g, select, male {He} other {They}}", "{g, select, Mann {Er} other {Sie}}"],
    ["{g, select, male {He} other {{g}}}", "Er"],
    ["<0>Stop</0>", "Halt"],
    ["{n, plural, one {# file} other {# files}}", "{n, plural, one {# Datei} other {# Dateien}"],
    ["{n, plural, other {# by {who}}}", "{n, plural, other {# von {wer}}}"],
  ])("differ in %s and %s", async (source, target) => {
    expect(await problems({ source, target })).toEqual(["placeholders"]);
  });

  it.each([
    ["tr", "5% off, or 2.5%", "%5 indirim ya da %2,5", []],
    ["tr", "5% off", "%7 indirim", ["numbers"]],
    ["tr", "%1 is 5% off", "indirimde", ["placeholders"]],
    ["ar", "%.1f KiB", "%I.1f ك.بايت", []],
    ["zh", "See https://example.org or %s", "请访问https://example.org或%s", []],
  ])("in %s, %s and %s give %j", async (to, source, target, expected) => {
    expect(await problems({ source, target }, to)).toEqual(expected);
  });

  it("include inline codes, in any order but as often", async () => {
    const entry = (target: string[]) => ({
      source: "Stop",
      target: "Halt",
      placeholders: { source: ["a", "b", "b"], target },
    });
    expect(await problems(entry(["b", "a", "b"]))).toEqual([]);
    expect(await problems(entry(["a", "b"]))).toEqual(["placeholders"]);
  });

  it("in inline codes may have other attributes", async () => {
    const placeholders = { source: ['<a href="/en">'], target: ['<a href="/de">'] };
    expect(await problems({ source: "Help", target: "Hilfe", placeholders })).toEqual([]);
  });

  it("and accelerators are no part of the prose, whose words keep their offsets", async () => {
    const source = "Sa_ve <b>%1$s</b> a&s {{name}} ~now(_N)";
    const [pair] = await readEntries([{ source, target: "" }], { from: "en", to: "de" });
    const words = tokenize(pair.source.prose);
    expect(words.map(({ text }) => fold(text))).toEqual(["save", "as", "now"]);
    expect(words.map(({ start, end }) => source.slice(start, end))).toEqual([
      "Sa_ve",
      "a&s",
      "now",
    ]);
  });

  it("and numbers never differ between a text and itself", async () => {
    const pieces = [..."%{}<>$,.1 sd0#'", "plural", "other", "<b>", "000"];
    const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        expect(await problems({ source: text, target: text }, "en")).toEqual([]);
      }),
    );
  });
});

describe("plurals", () => {
  const sources = ["%d file", "%d files"];

  it.each([
    ["de", 0, []],
    ["de", 1, ["placeholders"]],
    ["pl", 1, ["placeholders"]],
    ["ja", 0, ["placeholders"]],
    ["ar", 2, []],
    ["fr", "one", []],
    ["ru", "one", ["placeholders"]],
  ])("in %s, form %s without its count gives %j", async (to, form, expected) => {
    const entry = { source: sources[1], target: "xyz", plural: { form, sources } };
    expect(await problems(entry, to)).toEqual(expected);
  });

  it("in ICU need the branches of the target's language", async () => {
    const source = "{n, plural, one {# file} other {# files}}";
    const full = "{n, plural, one {# plik} few {# pliki} many {# plików} other {# pliku}}";
    expect(await problems({ source, target: full }, "pl")).toEqual([]);
    const short = "{n, plural, one {# plik} few {# pliki} other {# plików}}";
    expect(await problems({ source, target: short }, "pl")).toEqual([]);
    const target = "{n, plural, one {# plik} other {# plików}}";
    expect(await problems({ source, target }, "pl")).toEqual(["missing"]);
    expect(await problems({ source, target: "{n}個のファイル" }, "ja")).toEqual([]);
  });

  it.each([
    ["ja", ["gender_other", "file_other"]],
    ["fr-CA", ["gender_other", "file_one", "file_other"]],
    ["pl", ["gender_other", "file_one", "file_few", "file_many"]],
  ])("by key need in %s the keys %j", (language, keys) => {
    const texts = ["gender_other", "file_one", "file_other"].map((key) => ({ key, text: key }));
    expect(pairByKey(texts, [], language).map(({ id }) => id)).toEqual(keys);
  });

  it.each([
    ["de", [], ["file", "file_plural"]],
    ["ru", [], ["file_0", "file_1", "file_2"]],
    ["ja", ["file_0"], ["file_0"]],
    ["ja", ["file"], ["file"]],
  ])("by i18next's older keys need in %s, given %j, the keys %j", (language, given, keys) => {
    const texts = (names: string[]) => names.map((key) => ({ key, text: key }));
    const entries = pairByKey(texts(["file", "file_plural"]), texts(given), language);
    expect(entries.map(({ id }) => id)).toEqual(keys);
  });
});

describe("numbers", () => {
  it.each([
    ["1,234.5 kg", "1 234,5 kg"],
    ["3 cats", "drei Katzen"],
    ["three cats", "3 Katzen"],
    ["at 3:30 pm", "um 15.30 Uhr"],
    ["on 10/03/2019", "am 3.10.2019"],
    ["the 1990s", "die 90er"],
    ["the 15th century", "1400-luku"],
    ["the 2008 400 list", "die 400 von 2008"],
    ["1.5 million", "1.500.000"],
    ["10,000 teams", "1万 Teams"],
    ["25,000 users", "2万5000 Nutzer"],
    ["25,000 users", "2만5천 Nutzer"],
    ["1.5 million", "150万"],
    ["120 million", "1億2000万"],
    ["24/7 support", "24時間365日 Support"],
    ["125 miles", "200 km"],
    ["the 2016/2017 season", "la temporada 2016-2017"],
    ["open 09:00-14:30 on Mondays", "los lunes de 9.00 a 14.30 h."],
    ["7-15 June", "del 7 al 15 de junio"],
    ["41.5 x 20.3 cm", "41,5 x 20,3 cm"],
    ["page 125", "صفحة ١٢٥"],
    ["$2.3 billion", "23 亿美元"],
    ["54 million", "5千4百万"],
    ["340 million", "3억 4천만"],
    ["3 trillion", "3万亿"],
    ["1.2 million", "12 लाख"],
    ["1,250,000", "12,50,000"],
    ["1,250 in 2019", "二〇一九年に千二百五十"],
    ["1,250.5", "１，２５０．５"],
    ["30,000 to 50,000", "3～5万"],
    ["100 to 250", "100~250"],
    ["125 km and 512 MB", "125 千米和 512 兆字节"],
    ["version 3 only", "버전 3만"],
    ["in 2010", "พ.ศ. 2553"],
    ["in 2023", "令和5年"],
    ["in 2023", "در سال ۱۴۰۲ یا"],
    ["1995-96", "1995～1996年"],
    ["1970'lerde", "in the 1970s"],
    ["2 May, 3 cats", "5月2日、猫三匹"],
    ["see https://example.org for 125", "见https://example.org了解125"],
  ])("agree in %s and %s", async (source, target) => {
    expect(await problems({ source, target }, "en")).toEqual([]);
  });

  it.each([
    ["20,000 teams", "3万 Teams"],
    ["10 days", "100 Tage"],
    ["125 miles", "152 Meilen"],
    ["2 billion", "2 Billionen"],
    ["1.5 mg", "15 mg"],
    ["5 mg", "2,5 mg"],
    ["2.5 mg", "5,2 mg"],
    ["3 days", "15 Tage"],
    ["5 euros", "5.000 Euro"],
    ["1,250 euros", "1.520 Euro"],
    ["built in 1987", "gebaut"],
    ["$2.3 million", "23 亿美元"],
    ["5 million", "5万"],
    ["1.2 million", "1.2 लाख"],
    ["1,250", "一千五百二十"],
    ["page 125", "صفحة ١٥٢"],
    ["in 2010", "พ.ศ. 2554"],
    ["on 3/5/2019", "2019年4月5日"],
  ])("differ in %s and %s", async (source, target) => {
    expect(await problems({ source, target })).toEqual(["numbers"]);
  });
});

describe("without a pack", () => {
  it.each([
    ["ja", "파일이 아직 없습니다", ["wrong-language"]],
    ["ja", "Nothing here yet", ["wrong-language"]],
    ["sv", "Файлов пока нет", ["wrong-language"]],
    ["ja", "ファイルはまだありません", []],
    ["ja", "Acme Cloud Drive", []],
    ["sr", "Još nema datoteka", []],
    ["hi-Latn", "Abhi koi file nahin", []],
  ])("the script of %s in %s gives %j", async (to, target, expected) => {
    expect(await problems({ source: "No files yet", target }, to)).toEqual(expected);
  });

  it.each([undefined, "", " "])("a target of %j is missing", async (target) => {
    expect(await problems({ source: "Save", target })).toEqual(["missing"]);
  });

  it("a copied sentence is untranslated, unless both sides have one language", async () => {
    const source = "The file could not be saved.";
    expect(await problems({ source, target: source }, "sv")).toEqual(["untranslated"]);
    expect(await problems({ source, target: source }, "en_GB")).toEqual([]);
  });

  it.each(["OK", "Rock and Roll", "%s: %s", "git --no-pager", "translator-credits"])(
    "a copy of %s passes",
    async (source) => {
      expect(await problems({ source, target: source })).toEqual([]);
    },
  );

  it("a target in the source's language is in the wrong one", async () => {
    const source = "The file could not be saved.";
    const target = "We were not able to write your document to the disk.";
    expect(await problems({ source, target }, "sv")).toEqual(["wrong-language"]);
  });
});
