import { describe, expect, test } from "vitest";
import { readStringCatalog, readTranslations } from "../../src/index.js";
import { brokenAt, dictionary, named, read, textsOf, variable, without } from "./samples.js";

describe(".strings", () => {
  const FILE = String.raw`/* A button */
"save" = "Say \"hi\"\n\U00e9\UD83D\UDE00 \101 \\n"; // trailing
bare.key_1 = word;
"two /* not a comment */"
  = "line
break";
"alone";
`;

  test("escapes, comments, bare words and keys without a value", async () => {
    expect((await read("a.strings", FILE)).entries).toEqual([
      { key: "save", line: 2, text: 'Say "hi"\né😀 A \\n', note: "A button" },
      { key: "bare.key_1", line: 3, text: "word" },
      { key: "two /* not a comment */", line: 4, text: "line\nbreak" },
      { key: "alone", line: 7, text: "alone" },
    ]);
  });

  test("UTF-16 is cut in its own bytes", async () => {
    const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
    const { keep } = await read("a.strings", utf16(FILE));
    expect(Buffer.from(keep(({ text }) => text !== "word"))).toEqual(
      utf16(FILE.replace("bare.key_1 = word;\n", "")),
    );
  });

  test("the whole may be in braces, or be XML", async () => {
    expect(await textsOf("a.strings", '{ a = "b"; }')).toEqual({ a: "b" });
    expect(await textsOf("a.strings", `<plist>${dictionary({ a: "b" })}</plist>`)).toEqual({
      a: "b",
    });
  });

  test.each([
    ['"a" = "b";\n"c" = "d"\n\n"e" = "f";', /semicolon/],
    ['"a" = "b";\n"c" = "say "hi"";', /semicolon before "hi/],
    ['"a" = "b";\n"c" = “d”;', /straight double quotes/],
    ['"a" = "b";\n"c" = "d;\n', /not closed/],
    ['"a" = "b";\n/* c', /comment is not closed/],
  ])("%j is refused", async (file, message) => {
    await expect(read("a.strings", file)).rejects.toMatchObject(brokenAt(2, message));
  });
});

describe(".stringsdict", () => {
  const list = (members: object) => `<plist version="1.0">${dictionary(members)}</plist>`;
  const message = (format: string, variables: Record<string, object>) => ({
    NSStringLocalizedFormatKey: format,
    ...Object.fromEntries(
      Object.entries(variables).map(([name, forms]) => [name, variable(forms)]),
    ),
  });
  const files = { one: "a file", other: "%d files" };

  test("each form is a whole sentence, on the line of its own words", async () => {
    const file = list({ n: message("Delete %#@files@?", { files }), plain: "Hi" });
    expect((await read("a.stringsdict", file)).entries).toEqual([
      { key: "n.one", line: 7, text: "Delete a file?", plural: { key: "n", form: "one" } },
      { key: "n.other", line: 8, text: "Delete %d files?", plural: { key: "n", form: "other" } },
      { key: "plain", line: 11, text: "Hi" },
    ]);
    expect(await without("a.stringsdict", file, "n.one")).toBe(list({ plain: "Hi" }));
  });

  test("several counts are told apart by their arguments, in any order", async () => {
    const folders = { one: "a folder", other: "%d folders" };
    const file = list({
      a: message("%#@files@ in %#@folders@", { files, folders }),
      b: message("%2$#@folders@: %1$#@files@ %1$#@is@", {
        files,
        folders,
        is: { one: "is", other: "are" },
      }),
    });
    expect(await textsOf("a.stringsdict", file)).toMatchObject({
      "a.one": "a file in %2$d folders",
      "a[2].one": "%1$d files in a folder",
      "b.one": "%2$d folders: a file is",
      "b[2].one": "a folder: %1$d files are",
    });
  });

  test("a device's text is a variant", async () => {
    const file = list({ a: { NSStringDeviceSpecificRuleType: { mac: "Click", other: "Tap" } } });
    expect(await textsOf("a.stringsdict", file)).toEqual({ "a[mac]": "Click", a: "Tap" });
  });

  test("a variable that is undefined, or holds itself, is a fault", async () => {
    const file = list({
      a: message("%#@Dateien@", { files }),
      b: message("%#@x@", { x: { other: "%#@x@ %#@x@" } }),
    });
    expect((await read("a.stringsdict", file)).faults).toMatchObject([
      { key: "a", line: 3, reason: expect.stringContaining('"Dateien"') },
      { key: "b", reason: expect.stringContaining("each other") },
    ]);
  });
});

describe(".xcstrings", () => {
  const unit = (value: string, state = "translated") => ({ stringUnit: { state, value } });
  const vary = (kind: string, cases: Record<string, string>) => ({
    variations: {
      [kind]: Object.fromEntries(Object.entries(cases).map(([name, text]) => [name, unit(text)])),
    },
  });
  const counted = {
    argNum: 2,
    formatSpecifier: "lld",
    ...vary("plural", { one: "a song", other: "%arg songs" }),
  };
  const strings = {
    Open: {
      comment: "A verb",
      localizations: { ja: unit("開く"), pl: unit("Otwórz", "needs_review") },
    },
    Acme: { shouldTranslate: false },
    Old: { extractionState: "stale", localizations: { pl: unit("Stary") } },
    "%lld files": {
      localizations: { pl: vary("plural", { one: "%lld plik", other: "%lld pliku" }) },
    },
    songs: {
      localizations: {
        en: { ...unit("%@ has %#@n@"), substitutions: { n: counted } },
        ja: unit("%1$@: %2$lld曲"),
      },
    },
    Tap: {
      localizations: {
        pl: vary("device", { mac: "Kliknij", other: "Stuknij" }),
        ja: unit("タップ"),
      },
    },
  };
  const FILE = JSON.stringify({ sourceLanguage: "en", strings, version: "1.0" }, null, 2);
  const source = () => named("Localizable.xcstrings", FILE);

  test("each language varies as it needs, and lacks the forms that its counts call for", async () => {
    const { from, languages, unitsOf } = await readStringCatalog(source());
    const rows = (tag: string) =>
      unitsOf(tag).map(({ id, source, target }) => [id, source, target]);
    expect([from, languages]).toEqual(["en", ["ja", "pl"]]);
    expect(rows("ja")).toEqual([
      ["Open", "Open", "開く"],
      ["%lld files", "%lld files", undefined],
      ["songs", "%1$@ has %2$lld songs", "%1$@: %2$lld曲"],
      ["Tap", "Tap", "タップ"],
    ]);
    expect(rows("pl").slice(1)).toEqual([
      ["%lld files.one", "%lld files", "%lld plik"],
      ["%lld files.few", "%lld files", undefined],
      ["%lld files.many", "%lld files", undefined],
      ["%lld files.other", "%lld files", "%lld pliku"],
      ["songs.one", "%1$@ has a song", undefined],
      ["songs.few", "%1$@ has %2$lld songs", undefined],
      ["songs.many", "%1$@ has %2$lld songs", undefined],
      ["Tap[mac]", "Tap", "Kliknij"],
      ["Tap", "Tap", "Stuknij"],
    ]);
  });

  test("one pair is read with its states, and what is left out is counted", async () => {
    const { units, unread } = await readTranslations(source(), { to: "pl" });
    const line = FILE.split("\n").findIndex((text) => text.includes("Otwórz")) + 1;
    expect(units[0]).toMatchObject({ line, fuzzy: true, notes: ["A verb"] });
    expect(Object.fromEntries(unread)).toEqual({
      "further languages": 1,
      "obsolete entries": 1,
      "units that are not to be translated": 1,
    });
    await expect(readTranslations(source())).rejects.toThrow(/en, ja, pl/);
  });

  test("an undefined variable is a fault of its own language", async () => {
    const broken = named("a.xcstrings", FILE.replace("タップ", "%#@x@"));
    expect((await readStringCatalog(broken)).faults).toMatchObject([
      { key: "Tap", language: "ja" },
    ]);
  });

  test("keep takes out one language's translations and nothing else", async () => {
    const { keep } = await readTranslations(source(), { to: "pl" });
    const expected = JSON.parse(FILE);
    for (const key of ["Open", "%lld files", "Tap"]) delete expected.strings[key].localizations.pl;
    expect(JSON.parse(Buffer.from(keep(() => false)).toString())).toEqual(expected);
  });
});
