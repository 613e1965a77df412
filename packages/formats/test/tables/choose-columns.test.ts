import { expect, test, vi } from "vitest";
import { readDictionary, readTranslations, type TranslationOptions } from "../../src/index.js";
import { refusal, sourceOf } from "../sources.js";

const ROWS = [
  ["El perro duerme en el sofá", "The dog is asleep on the couch", "Le chien dort sur le canapé"],
  ["La casa es muy grande", "The house is very big", "La maison est très grande"],
  ["Me gusta el café con leche", "I like coffee with milk", "J'aime le café au lait"],
];
const PAIRS = ROWS.map((row) => row.slice(0, 2));
const LANGUAGES = { from: "es", to: "en" };

/** ES, EN and FR in a pattern stand for the texts, # for the row's number, and a|b|c for a choice. */
function table(header: string, pattern: string): string {
  const rows = ROWS.map((texts, row) =>
    pattern.split(",").map((cell) => {
      const choices = cell.replace("#", `${row + 1}`).split("|");
      return texts[["ES", "EN", "FR"].indexOf(cell)] ?? choices[row % choices.length];
    }),
  );
  return [header, ...rows].join("\n").trimStart();
}

async function pairs(text: string, options?: TranslationOptions) {
  const { units } = await readTranslations(sourceOf(text), options);
  return units.map(({ source, target }) => [source, target]);
}

test.each([
  ["", "A-10#,ES,EN"],
  ["", "2024-05-0# 10:00,ES,EN"],
  ["", "menu.file.open#,ES,https://example.org/#,EN"],
  ["", "news|forum|blog,ES,EN,#"],
  ["", "ES,es,EN,en"],
  ["", "s#,ES,EN,note|seen|new"],
  ["", "s#,ES,EN,a#"],
  ["sku,nombre,name", "A-10#,ES,EN"],
  ["author,text,translation", "Ana María Ruiz|Bo Li|Cy Dee,ES,EN"],
  ["source,sentence1,sentence2", "Reuters|Le Monde|Wikipedia,ES,EN"],
  ["text_a,text_b,source,target", "ES,EN,news|blog|wiki,web|app|print"],
  ["key,target,source", "k#,EN,ES"],
  ["Spanisch,Englisch", "ES,EN"],
  ["id,text_es,text_en", "#,ES,EN"],
])("the pair is found under %j in rows of %s", async (header, pattern) => {
  expect(await pairs(table(header, pattern))).toEqual(PAIRS);
  expect(await pairs(table(header, pattern), LANGUAGES)).toEqual(PAIRS);
});

test.each([
  ["", "FR,EN,ES"],
  ["fr,en,es", "FR,EN,ES"],
  ["key,source,fr,en", "k#,ES,FR,EN"],
])("under %j, rows of %s need their languages", async (header, pattern) => {
  expect(await pairs(table(header, pattern), LANGUAGES)).toEqual(PAIRS);
  await expect(pairs(table(header, pattern))).rejects.toThrow(/--columns/);
});

test("another code for a language finds its column", async () => {
  expect(await pairs(table("fra,eng,spa", "FR,EN,ES"), LANGUAGES)).toEqual(PAIRS);
  expect(await pairs(table("fr,en,es", "FR,EN,ES"), { from: "spa", to: "eng" })).toEqual(PAIRS);
});

test.each([
  ["en,id\nOpen,Buka\nSave,Simpan", { from: "en", to: "id" }],
  ["en,id,de\nOpen,Buka,Öffnen\nSave,Simpan,Speichern", { from: "en", to: "id" }],
  ["id,en,translation\nopen,Open,Buka\nsave,Save,Simpan", { from: "en", to: "id" }],
  ["key,en_US,id_ID\nfile.open,Open,Buka\nfile.save,Save,Simpan", {}],
  ["en,fil\nOpen,Buka\nSave,Simpan", {}],
])("single words are found under the headings of %j", async (text, languages) => {
  expect(await pairs(text, languages)).toEqual([
    ["Open", "Buka"],
    ["Save", "Simpan"],
  ]);
});

test.each([
  ["", "A-10#,ES"],
  ["", "#,news|news|blog,ES"],
  ["key,text,comment", "k#,ES,EN"],
  ["", "ES,EN,EN"],
])("under %j, rows of %s are refused", async (header, pattern) => {
  await expect(pairs(table(header, pattern), LANGUAGES)).rejects.toEqual(
    refusal("CLSTS_INVALID_TABLE", /--columns/),
  );
});

test("columns that are plainly the other way round are exchanged, unless they were named", async () => {
  const onWarning = vi.fn();
  const text = table("", "EN,ES");
  expect(await pairs(text, { ...LANGUAGES, onWarning })).toEqual(PAIRS);
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("column 2 is in es"));
  expect(await pairs(text, { ...LANGUAGES, columns: [1, 2] })).toEqual(
    PAIRS.map((pair) => pair.toReversed()),
  );
});

test("the keys of JSONL are chosen as columns are", async () => {
  const records = PAIRS.map(([text1, text2]) => ({ source: "news", target: "web", text1, text2 }));
  expect(await pairs(records.map((record) => JSON.stringify(record)).join("\n"))).toEqual(PAIRS);
});

test("a word list has its terms first, whatever follows", async () => {
  const text = "Hund\tdog\ta pet that barks\nHund\thound\ta dog that hunts\tdated\n";
  const { pairs } = await readDictionary(sourceOf(text));
  expect(pairs.map(({ source, target }) => `${source}=${target}`)).toEqual([
    "Hund=dog",
    "Hund=hound",
  ]);
});

test.each([
  "Deutsch,German",
  "Englisch,English",
  "Satz,sentence",
  "Quelle,source",
  "no,ne",
  "left,right",
])("a glossary that starts with %s keeps that entry", async (first) => {
  expect(await pairs(`${first}\nHaus,house\n`)).toEqual([first.split(","), ["Haus", "house"]]);
});

test("a first pair whose score is missing is no header", async () => {
  expect(await pairs("perro,dog,n/a\ngato,cat,4\ncasa,house,5\n")).toHaveLength(3);
});

test.each(["原文,訳文", "оригинал,перевод"])("%s is a header", async (header) => {
  expect(await pairs(table(header, "ES,EN"))).toEqual(PAIRS);
});
