import { expect, test } from "vitest";
import { readGlossary } from "../src/index.js";

/** Each concept as a line, with `!` before a forbidden term and `=` after what is not translated. */
async function read(name, text) {
  async function* bytes() {
    yield new TextEncoder().encode(text);
  }
  return (await readGlossary({ name, bytes: bytes() })).map(
    ({ terms, untranslatable }) =>
      terms.map((term) => `${term.forbidden ? "!" : ""}${term.language}:${term.text}`).join(" ") +
      (untranslatable ? " =" : ""),
  );
}

test.each([
  [
    "en,de,fr,note\nfolder,Ordner|Mappe,dossier,A noun",
    ["en:folder de:Ordner de:Mappe fr:dossier"],
  ],
  [
    "English;German;status\n;Handy;forbidden\nSignal;;do not translate",
    ["!de:Handy", "en:Signal ="],
  ],
  ["source,target,language\nfolder,Ordner,de", ["source:folder de:Ordner"]],
  [
    "en,de,forbidden\nfolder,Ordner,Mappe\nfile,Akte,yes",
    ["en:folder de:Ordner !target:Mappe", "!en:file !de:Akte"],
  ],
  ["en,de,do not translate\nSignal,,x", ["en:Signal ="]],
  ["folder,Ordner\nfile,Datei", ["source:folder target:Ordner", "source:file target:Datei"]],
])("the table %j", async (text, concepts) => {
  expect(await read("terms.csv", text)).toEqual(concepts);
});

test.each([
  ["martif", "termEntry", "langSet", "tig"],
  ["tbx", "conceptEntry", "langSec", "termSec"],
])("TBX whose root is %s", async (root, entry, section, group) => {
  const term = (text, note = "") => `<${group}><term>${text}</term>${note}</${group}>`;
  const language = (tag, terms) => `<${section} xml:lang="${tag}">${terms}</${section}>`;
  const deprecated = '<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote>';
  const text = `<${root}><text><body>
    <${entry}>${language("en", term("folder"))}${language("de", term("Ordner") + term("Mappe", deprecated))}</${entry}>
    <${entry} weblate-flags="read-only">${language("en", term("Signal"))}</${entry}>
  </body></text></${root}>`;
  expect(await read("terms.tbx", text)).toEqual(["en:folder de:Ordner !de:Mappe", "en:Signal ="]);
});

test.each([
  ["terms.csv", "folder,Ordner,dossier", /Head them with languages/],
  ["terms.csv", "en,de", /has no terms/],
  ["terms.tbx", "<tmx/>", /not TBX/],
  ["terms.tbx", "<tbx>\n<text></tbx>", /line 2/],
])("%s with %j is refused", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});
