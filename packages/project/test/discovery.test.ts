import { relative } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { findCatalogues } from "../src/discovery/find-catalogues.js";

const PO = 'msgid "Save"\nmsgstr "Speichern"\n';
const CONTENTS: Record<string, string> = {
  json: '{"save": "Save the file"}',
  arb: '{"save": "Save the file"}',
  yml: "save: Save the file\n",
  properties: "save=Save the file\n",
  strings: '"save" = "Save the file";\n',
  ftl: "save = Save the file\n",
  xml: '<resources><string name="save">Save the file</string></resources>',
  resx: '<root><data name="save"><value>Save the file</value></data></root>',
  po: PO,
  pot: PO,
};

/** Each catalogue as its original and its languages. Files that are only listed get a message. */
async function found(listed: string, others = {}, options = {}, named = [""]) {
  const files = listed.split(/\s+/).filter(Boolean);
  const root = temporaryFolder({
    ...Object.fromEntries(files.map((path) => [path, CONTENTS[path.replace(/.*\./, "")]])),
    ...others,
  });
  const paths = named.map((path) => `${root}/${path}`);
  const { catalogues } = await findCatalogues(paths, { isExcluded: () => false, ...options });
  return catalogues.map(({ pattern, source, translations }) => {
    const languages = translations.map(({ language, isAbsent }) =>
      isAbsent ? `(${language})` : language,
    );
    return `${relative(root, source?.file ?? pattern)}: ${languages.join(" ")}`;
  });
}

describe("layouts", () => {
  it.each([
    [
      "s/en-us.json s/en-gb.json s/es_419.json s/pt-br.json s/kab-KAB.json",
      "s/en-us.json: en-GB es-419 kab-KAB pt-BR",
    ],
    ["app_en.arb app_pt.arb app_pt_BR.arb app_zh_Hant.arb", "app_en.arb: pt pt-BR zh-Hant"],
    [
      "messages.properties messages_de.properties messages_en.properties",
      "messages.properties: de en",
    ],
    ["Strings.resx Strings.de.resx Strings.zh-Hans.resx", "Strings.resx: de zh-Hans"],
    ["package.nls.json package.nls.de.json", "package.nls.json: de"],
    ["locales/en.default.json locales/en.json locales/de.json", "locales/en.json: de"],
    ["lang/english.json lang/german.json", "lang/english.json: de"],
    ["en/it.json de/it.json fr/it.json", "en/it.json: de fr"],
    ["en/sign_in.json de/sign_in.json", "en/sign_in.json: de"],
    ["en/app.en.json de/app.de.json", "en/app.en.json: de"],
    ["en/a/b/c.ftl de/a/b/c.ftl", "en/a/b/c.ftl: de"],
    ["MR/base/strings.xml MR/de/strings.xml", "MR/base/strings.xml: de"],
    [
      "Base.lproj/A.strings de.lproj/A.strings zh-Hans.lproj/A.strings",
      "Base.lproj/A.strings: de zh-Hans",
    ],
    ["English.lproj/A.strings German.lproj/A.strings", "English.lproj/A.strings: de"],
    ["de/LC_MESSAGES/a.po sr@latin/LC_MESSAGES/a.po a.pot", "*/LC_MESSAGES/a.po: de sr-Latn"],
    ["es.json gl.json", "es.json: gl"],
  ])("reads %s", async (files, catalogue) => {
    expect(await found(files)).toEqual([catalogue]);
  });

  it("tells Android's languages from its other qualifiers", async () => {
    const qualifiers = "b+sr+Latn car de-land in iw night sw600dp tv v21 zh-rCN".split(" ");
    const files = qualifiers.map((qualifier) => `values-${qualifier}/strings.xml`);
    expect(await found(`values/strings.xml values/arrays.xml ${files.join(" ")}`)).toEqual([
      "values/strings.xml: sr-Latn id he zh-CN",
    ]);
  });

  it("finds several catalogues, and takes no translation for an original", async () => {
    const rails = "en de devise.en devise.de gem.de gem.fr".replace(/\S+/g, "api/locales/$&.yml");
    expect(await found(`${rails} web/i18n/en.json web/i18n/ja.json`)).toEqual([
      "api/locales/en.yml: de",
      "api/locales/devise.en.yml: de",
      "web/i18n/en.json: ja",
    ]);
  });

  it("counts a namespace that a language lacks", async () => {
    expect(await found("locales/en/a.json locales/en/b.json locales/de/a.json")).toEqual([
      "locales/en/a.json: de",
      "locales/en/b.json: (de)",
    ]);
  });

  it("takes the source language from a manifest, or from the user", async () => {
    const cwd = vi.spyOn(process, "cwd").mockReturnValue("/home/fr/app");
    onTestFinished(() => cwd.mockRestore());
    const flutter = { "l10n.yaml": "template-arb-file: app_de.arb\n" };
    expect(await found("l/app_de.arb l/app_en.arb", flutter)).toEqual(["l/app_de.arb: en"]);
    const message = '{"a": {"message": "Hi"}}';
    const extension = {
      "manifest.json": '{"default_locale": "fr"}',
      "_locales/en/messages.json": message,
      "_locales/fr/messages.json": message,
    };
    expect(await found("", extension)).toEqual(["_locales/fr/messages.json: en"]);
    const options = { from: "de", to: "fr" };
    expect(await found("en.json de.json fr.json", {}, options)).toEqual(["de.json: fr"]);
  });

  it("finds the original of a file or a language's folder that is named", async () => {
    const files = "en/a.json de/a.json fr/a.json";
    expect(await found(files, {}, {}, ["de/a.json"])).toEqual(["en/a.json: de"]);
    expect(await found(files, {}, {}, ["fr"])).toEqual(["en/a.json: fr"]);
    expect(await found(files, {}, {}, ["en/a.json"])).toEqual(["en/a.json: de fr"]);
  });
});

describe("what is no catalogue", () => {
  const others = {
    "package.json": '{"name": "An app"}',
    "tsconfig.json": '{"extends": "./base.json"}',
    "tsconfig.it.json": '{"extends": "./base.json"}',
    "docs/en/package.json": '{"description": "The guide"}',
    "docs/de/package.json": '{"description": "Die Anleitung"}',
    ".github/workflows/en.yml": "name: Build it",
    ".github/workflows/de.yml": "name: Build it",
    "ci/db.yml": "host: localhost",
    "ci/db-it.yml": "host: db.test",
    "src/de.ts": "export const save = 'Speichern';",
    "src/it.json": '{"desk": "Help desk"}',
    "src/hr.json": '{"leave": "Annual leave"}',
    "mail/hi_en.ftl": "<p>Hello</p>",
    "mail/hi_de.ftl": "<p>Hallo</p>",
    "graph.csv": "source,target,weight\na,b,1\n",
    "locales/percentages.json": '{"de": 98}',
    "locales/id.json": '{"pattern": "Some id"}',
    ".gitignore": "build/\n",
    "web/.gitignore": "*.json\n",
  };
  const ignored = ["node_modules/a", "build", "web"]
    .map((at) => `${at}/en.json ${at}/de.json`)
    .join(" ");

  it("is left out", async () => {
    expect(await found(`locales/en.json locales/de.json ${ignored}`, others)).toEqual([
      "locales/en.json: de",
    ]);
  });

  it("is an error if there is nothing else", async () => {
    await expect(found(ignored, others)).rejects.toMatchObject({ code: "CLSTS_NOTHING_TO_CHECK" });
  });

  it("is checked all the same in an ignored folder that is named", async () => {
    const repository = { ...others, ".git/HEAD": "" };
    expect(await found(ignored, repository, {}, ["build"])).toEqual(["build/en.json: de"]);
  });
});
