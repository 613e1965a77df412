import { readFileSync } from "node:fs";
import { readLocale, readTranslations } from "@clsts/formats";
import { describe, expect, it } from "vitest";
import { checkEntries, obsoleteKeys, pairByKey } from "../src/index.js";
import { findFaults } from "./find-faults.js";

const open = (name: string) => ({
  name,
  bytes: [readFileSync(new URL(`fixtures/${name}`, import.meta.url))],
});
const texts = (messages: Record<string, string>) =>
  Object.entries(messages).map(([key, text]) => ({ key, text }));

describe("a file of one language", () => {
  it.each([
    ["icu-apostrophe/en.json", "fr", ["owner", "help"]],
    ["arb-apostrophe/app_en.arb", "fr", []],
    ["json-plurals/en.json", "de", []],
    ["json-plurals/en.json", "ru", ["msg_one"]],
    ["bare-plural/en.json", "ja", []],
    ["bare-plural/en.json", "pl", ["item_few", "item_many"]],
    ["extension/_locales/en/messages.json", "de", ["hi.message", "saved.message", "by.message"]],
  ])("%s in %s has faults in %j", async (path, to, keys) => {
    const source = await readLocale(open(path));
    const target = await readLocale(open(path.replace(/(?<=[/_])en(?=[./])/, to)));
    const found = await findFaults(pairByKey(source.entries, target.entries, to, source), { to });
    expect(found.map(({ entry }) => entry.id)).toEqual(keys);
    expect(obsoleteKeys(source.entries, target.entries, source)).toEqual([]);
  });

  const files = { "f.one": "%{count} file", "f.other": "%{count} files" };
  it.each([
    ["notes are no messages", "json", "de", { "@info": "About", a: "A" }, { a: "B" }, []],
    [
      "an option named other is no plural",
      "json",
      "pl",
      { sex: "Sex", sex_other: "Other" },
      { sex: "Płeć", sex_other: "Inna" },
      [],
    ],
    [
      "a translation may be a plural by itself",
      "json",
      "pl",
      { a: "Files: {{count}}" },
      { a_one: "Plik", a_few: "{{count}} pliki", a_many: "{{count}} plików" },
      [],
    ],
    [
      "the count is always at hand",
      "json",
      "de",
      { a_one: "File", a_other: "Files" },
      { a_one: "Datei", a_other: "{{count}} Dateien" },
      [],
    ],
    [
      "only the count may go",
      "json",
      "de",
      { a_one: "{{who}}: {{count}} file", a_other: "{{who}}: {{count}} files" },
      { a_one: "{{count}} Datei", a_other: "{{who}}: {{count}} Dateien" },
      ["a_one"],
    ],
    ["one text may serve all counts", "yaml", "ja", files, { f: "%{count}件" }, []],
    [
      "other stands for Polish many",
      "yaml",
      "pl",
      files,
      { "f.one": "Plik", "f.few": "%{count} pliki", "f.other": "%{count} plików" },
      [],
    ],
    [
      "but not for two forms",
      "yaml",
      "pl",
      files,
      { "f.one": "Plik", "f.other": "%{count} plików" },
      ["f.few", "f.many"],
    ],
    ["Turkish needs only other", "yaml", "tr", files, { "f.other": "%{count} dosya" }, []],
    [
      "MessageFormat eats an apostrophe",
      "properties",
      "fr",
      { a: "{0} is absent", b: "It is" },
      { a: "{0} n'est pas là", b: "C'est" },
      ["a"],
    ],
    [
      "plain replacement does not",
      "properties",
      "fr",
      { a: "{0} isn't here" },
      { a: "{0} n'est pas là" },
      [],
    ],
    [
      "vue-i18n needs its @ quoted",
      "json",
      "de",
      { a: "car | {n} cars", b: "Mail us" },
      { a: "Auto | {n} Autos", b: "An a@b.de" },
      ["b"],
    ],
    [
      "a term may have cases",
      "fluent",
      "pl",
      { "-app": "App" },
      { "-app": "{ $case ->\n*[nom] Apka\n[gen] Apki\n}" },
      [],
    ],
    [
      "a term may be in another file",
      "fluent",
      "de",
      { a: "Our products" },
      { a: "Produkte von { -brand }" },
      [],
    ],
    [
      "a placeholder in an extension has any case",
      "extension",
      "de",
      { a: "For $$5" },
      { a: "Für 5 $$" },
      [],
    ],
  ])("%s", async (_, format, to, sources, targets, keys) => {
    const found = await findFaults(pairByKey(texts(sources), texts(targets), to, { format }), {
      to,
    });
    expect(found.map(({ entry }) => entry.id)).toEqual(keys);
  });

  it("has obsolete keys, which a plural's further forms are not", () => {
    const sources = texts({ a_one: "x", a_other: "y" });
    const targets = texts({ a_one: "x", a_few: "y", gone: "z" });
    expect(obsoleteKeys(sources, targets).map(({ key }) => key)).toEqual(["gone"]);
  });
});

describe("a file of two languages", () => {
  it.each([
    [
      "python-format/de.po",
      [/not a valid Python format at "% Rabatt/, /not a valid Python format at "%\(name\)!/],
    ],
    ["literal-percent/de.po", []],
    ["literal-percent/hu.po", []],
    [
      "po-formats/de.po",
      [/%d where the source has %s/, /newline/, /Python format at "%1\$s/, /msgstr\[2\]/],
    ],
    ["po-plurals/he.po", []],
    ["po-plurals/uk.po", []],
    ["po-plurals/ru.po", [/lacks %d. This form serves 1, 21, 31/]],
  ])("%s gives %s", async (path, reasons) => {
    const { units, to, format, pluralForms } = await readTranslations(open(path));
    const found = await findFaults(units, { to, format, pluralForms });
    expect(found.map(({ reason }) => reason)).toEqual(
      reasons.map((reason) => expect.stringMatching(reason)),
    );
  });

  it.each(["angular.xlf", "version2.xlf"])(
    "%s has codes that recur, move or are copied",
    async (name) => {
      const { units, to = "" } = await readTranslations(open(`xliff/${name}`));
      for await (const { problem } of checkEntries(units, { from: "en", to })) {
        expect(["placeholders", "untranslated", "missing"]).not.toContain(problem);
      }
      expect(units).not.toEqual([]);
    },
  );

  it.each([
    "nplurals=2; plural=n%3;",
    "nplurals=2; plural=(n != 1;",
    "nplurals=INTEGER; plural=EXPRESSION;",
    "nplurals=2; plural=1/n;",
  ])("the header %s is reported once", async (pluralForms) => {
    const entry = { source: "a", target: "b", plural: { form: 0, sources: ["a", "as"] } };
    const found = await findFaults([entry, { ...entry }], { format: "po", pluralForms });
    expect(found.map(({ problem }) => problem)).toEqual(["broken-file"]);
  });
});
