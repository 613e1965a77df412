import { expect, test } from "vitest";
import { readTranslations } from "../../src/index.js";
import { sourceOf } from "../sources.js";
import { convert } from "./convert.js";

const forms = (...texts: string[]) =>
  texts.map((text) => `<numerusform>${text}</numerusform>`).join("");
const OPEN = `
  <message><source>&amp;Open</source><comment>verb</comment><extracomment>A menu</extracomment>
    <translation type="unfinished">&amp;Öffnen<byte value="x9"/></translation></message>`;
const file = (language: string) => `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="${language}" sourcelanguage="en">
<context><name>Menu</name>${OPEN}
  <message><source>New</source><translation type="unfinished"/></message>
  <message><source>Old</source><translation type="vanished">Alt</translation></message>
  <message numerus="yes"><source>%n file(s)</source><translation>${forms("%n Datei", "%n Dateien")}</translation></message>
</context>
</TS>`;

test("messages have contexts, drafts and forms, and vanished ones are counted", async () => {
  const { units, unread, keep, ...details } = await readTranslations(sourceOf(file("de_DE"), [7]));
  expect(details).toMatchObject({ format: "qt", from: "en", to: "de-DE" });
  expect(units).toMatchObject([
    {
      line: 5,
      context: "Menu|verb",
      source: "&Open",
      target: "&Öffnen\t",
      fuzzy: true,
      notes: ["A menu"],
    },
    { line: 7, context: "Menu", target: undefined },
    { line: 9, target: "%n Datei", plural: { form: 0 } },
    { line: 9, target: "%n Dateien", plural: { form: 1 } },
  ]);
  expect([...unread]).toEqual([["obsolete entries", 1]]);
  expect(Buffer.from(keep(({ fuzzy }) => !fuzzy)).toString()).toBe(file("de_DE").replace(OPEN, ""));
});

test.each([
  ["tr", ["%n Datei"]],
  ["he", ["%n Datei", "%n Dateien"]],
  ["ru_RU", ["%n Datei", "%n Dateien", undefined]],
])("%s has as many forms as Qt gives it", async (language, targets) => {
  const { units } = await readTranslations(sourceOf(file(language)));
  expect(units.slice(2).map(({ target }) => target)).toEqual(targets);
});

test("as PO, it has Qt's rule for plurals", async () => {
  const { text } = await convert(file("de"), "po");
  expect(text).toContain("Plural-Forms: nplurals=2; plural=(n!=1);");
  expect(text).toContain('msgid_plural "%n file(s)"\nmsgstr[0] "%n Datei"\nmsgstr[1] "%n Dateien"');
});

test("TypeScript is told apart", async () => {
  const source = { ...sourceOf('export default { a: "b", c: "d" };'), name: "de.ts" };
  await expect(readTranslations(source)).rejects.toMatchObject({ isOtherKind: true });
});
