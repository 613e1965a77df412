import { describe, expect, test } from "vitest";
import { checkEntries } from "../src/index.js";

async function warningsOf(entries, to, options = {}) {
  const found = [];
  for await (const finding of checkEntries(entries, { from: "en", to, ...options })) {
    if (finding.severity === "warning") found.push(finding);
  }
  return found;
}

const problemsOf = async (to, source, target, more = {}) =>
  (await warningsOf([{ source, target, ...more }], to)).map(({ problem }) => problem);

test.each([
  ["punctuation", "de", "Plant name:", "Pflanzenname"],
  ["punctuation", "de", "Delete it?", "Löschen."],
  ["punctuation", "de", "Saved.", "Gespeichert"],
  ["punctuation", "de", "Save", "Speichern."],
  ["punctuation", "de", "Save as…", "Speichern unter"],
  ["punctuation", "de", "<b>It is gone.</b>", "<b>Es ist weg</b>"],
  ["punctuation", "ja", "The file was saved.", "保存しました"],
  ["punctuation", "de", "Are you sure?", "Bist du sicher;"],
  ["punctuation", "th", "Loading…", "กำลังโหลด"],
  ["whitespace", "de", "Name: ", "Name:"],
  ["whitespace", "de", "Open", " Öffnen"],
  ["whitespace", "de", "Open", "Öffnen\n"],
  ["whitespace", "de", "Open file", "Datei  öffnen"],
  ["whitespace", "de", "First line\nSecond line", "Erste Zeile Zweite Zeile"],
  ["url", "de", "See https://example.org/help", "Siehe https://example.org/hilfe"],
  ["url", "de", "See https://gnu.org", "Siehe https://gnu.org.uk"],
  ["url", "de", '<a href="https://gnu.org/a">Help</a>', '<a href="https://gnu.org/b">Hilfe</a>'],
  ["url", "de", "Write to help@gnu.org", "Schreib an hilfe@gnu.org"],
  ["url", "de", "Help", "Hilfe https://cheap.example/pills"],
  ["url", "de", "See [the guide](/guide) now", "Lies [die Hilfe] (/guide) jetzt"],
  ["punctuation", "de", "Size (in bytes)", "Größe (in Bytes"],
  ["typo", "de", "Open with it", "Öffne mit mit ihm"],
  ["typo", "de", "Open", "Ã¶ffnen"],
  ["typo", "de", "Open", "Öff\u200bnen"],
  ["typo", "de", "Open", "\ufffdffnen"],
  ["typo", "ru", "Arrow", "Cтрелка"],
  ["accelerator", "de", "_Open", "Öffnen"],
  ["accelerator", "de", "Sa&ve", "&Spei&chern"],
])("%s in %s: %j as %j", async (problem, to, source, target) => {
  expect(await problemsOf(to, source, target)).toEqual([problem]);
});

test.each([
  ["ja", "It was saved.", "保存しました。"],
  ["ja", "Delete it?", "削除しますか。"],
  ["ja", "_Name:", "名前(_N):"],
  ["ja", "&Open…", "開く…(&O)"],
  ["zh", "Name: ", "名称："],
  ["ar", "Delete it?", "هل تريد الحذف؟"],
  ["el", "Delete it?", "Διαγραφή;"],
  ["hi", "It was saved.", "सहेजा गया।"],
  ["hy", "It was saved.", "Պահպանված է։"],
  ["hy", "Delete it?", "Ջնջե՞լ։"],
  ["ur", "It was saved.", "محفوظ ہو گیا۔"],
  ["am", "It was saved.", "ተቀምጧል።"],
  ["th", "It was saved.", "บันทึกแล้ว"],
  ["th", "Open file", "เปิด\u200bไฟล์"],
  ["fr", "Name:", "Nom\u00a0:"],
  ["fr", "Say “yes.”", "Dites « oui. »"],
  ["fr", "You are wrong", "Vous vous trompez"],
  ["id", "Be careful", "Hati hati"],
  ["de", "Whether to save.", "Soll gespeichert werden?"],
  ["hu", "Name has '..'", "A név „..” szöveget tartalmaz"],
  ["tr", "Read more at ", "Daha çok bilgi: "],
  ["de", "Minutes", "Min."],
  ["de", "Cats, dogs, etc.", "Katzen, Hunde und mehr"],
  ["de", "Wait...", "Warte …"],
  ["de", "must contain signs (!, $, ...)", "muss Zeichen (!, $, ...) enthalten"],
  ["de", "It is done!", "Es ist fertig."],
  ["de", "Q&A", "Fragen"],
  ["de", "Set user_name", "Namen setzen"],
  ["de", "A line that is wrapped\nto a width", "Eine umbrochene Zeile"],
  ["de", "{n, plural, one {A day.} other {# days.}}", "{n, plural,  one {Ein Tag} other {# Tage}}"],
  ["de", "See https://gnu.org/en-US/help.", "Siehe https://gnu.org/de/help."],
  ["de", "See https://en.wikipedia.org/wiki/Dog", "Siehe https://de.wikipedia.org/wiki/Hund"],
  ["de", "Such as you@example.com", "Etwa du@beispiel.de"],
  ["ja", "See https://gnu.org/help", "https://gnu.org/helpを参照"],
  ["fi", "From www.gnu.org", "www.gnu.org:sta"],
])("nothing in %s: %j as %j", async (to, source, target) => {
  expect(await problemsOf(to, source, target)).toEqual([]);
});

test("a note or a flag limits the length", async () => {
  const check = (more) => problemsOf("de", "Settings", "Einstellungen", more);
  expect(await check({ notes: ["A tab. [CHAR LIMIT=12]"] })).toEqual(["too-long"]);
  expect(await check({ flags: ["max-length:12"] })).toEqual(["too-long"]);
  const values = { maxwidth: "12", "size-unit": "char" };
  expect(await check({ attributes: { values } })).toEqual(["too-long"]);
  expect(await check({ attributes: { values: { maxwidth: "12" } } })).toEqual([]);
  expect(await check({ notes: ["Max. 13 characters"] })).toEqual([]);
});

test("a corpus gets no warnings of style", async () => {
  const entries = [{ source: "Really?", target: "Wirklich " }];
  expect(await warningsOf(entries, "de")).toHaveLength(2);
  expect(await warningsOf(entries, "de", { corpus: true })).toEqual([]);
});

describe("one source translated two ways", () => {
  const flagged = async (...entries) =>
    (
      await warningsOf(
        entries.map((entry, id) => ({ id, source: "Remove plant", ...entry })),
        "de",
      )
    ).map(({ entry }) => entry.id);
  const [usual, other] = [{ target: "Pflanze entfernen" }, { target: "Gewächs löschen" }];

  test("both are reported, or only the rarer", async () => {
    expect(await flagged(usual, other)).toEqual([0, 1]);
    expect(await flagged(usual, other, usual)).toEqual([1]);
  });

  test("a context, an inflection or a lone word is no fault", async () => {
    expect(await flagged(usual, { ...other, context: "menu" })).toEqual([]);
    expect(await flagged(usual, { target: "Entferne Pflanze" })).toEqual([]);
    expect(await flagged({ ...usual, source: "Open" }, { ...other, source: "Open" })).toEqual([]);
  });
});

describe("a glossary", () => {
  const concept = (terms, more = {}) => ({
    terms: Object.entries(terms).map(([language, text]) => ({ language, text })),
    ...more,
  });
  const folder = concept({
    en: "folder",
    de: "Ordner",
    ru: "папка",
    ja: "フォルダー",
    tr: "klasör",
  });
  const glossary = [
    { terms: [...folder.terms, { language: "de", text: "Verzeichnis", forbidden: true }] },
    concept({ en: "file", he: "קובץ" }),
    concept({ en: "home folder", de: "Zuhause" }),
    concept({ en: "plan", de: "Tarif", "pt-BR": "plano" }),
    concept({ en: "download", de: "herunterladen" }),
    concept({ en: "Signal" }, { untranslatable: true }),
    { terms: [{ language: "de", text: "Handy", forbidden: true }] },
  ];

  test.each([
    ["de", "Open folders", "Mappen öffnen", 'The glossary translates "folders" as "Ordner".'],
    ["de", "Folders", "Verzeichnisse", 'The glossary forbids "Verzeichnis". Use "Ordner".'],
    ["de", "Your phones", "Deine Handys", 'The glossary forbids "Handy".'],
    ["de", "Open Signal", "Zeichen öffnen", 'The glossary leaves "Signal" untranslated.'],
    ["ja", "Open folder", "棚を開く", 'The glossary translates "folder" as "フォルダー".'],
    ["de", "In folders", "In Unterordnern"],
    ["de", "F_older", "Or_dner"],
    ["de", "Directory", "Verzeichnis"],
    ["de", "Home folder", "Zuhause"],
    ["de", "Downloaded", "Heruntergeladen"],
    ["de", "Planted plants", "Gesetzte Pflanzen"],
    ["de", "No signal", "Kein Empfang"],
    ["de", "Open {folder}", "Öffne {folder}"],
    ["he", "All files", "כל הקבצים"],
    ["ru", "No folders", "Нет папок"],
    ["tr", "In the folder", "KLASÖRDE"],
    ["ja", "Open folder", "フォルダーを開く"],
    ["pt-PT", "Your plan", "O seu tarifário"],
    ["fr", "Folder", "Dossier"],
  ])("%s: %j as %j", async (to, source, target, ...reasons) => {
    const found = await warningsOf([{ source, target }], to, { glossary });
    expect(found.map(({ reason }) => reason)).toEqual(reasons);
  });

  test("marks the term", async () => {
    const entries = [{ source: "Put %s in folders", target: "%s in Mappen legen" }];
    const [{ differences }] = await warningsOf(entries, "de", { glossary });
    expect(differences[0].source).toEqual({ text: "folders", start: 10, end: 17 });
  });
});
