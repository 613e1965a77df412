import { expect, test } from "vitest";
import { brokenAt, read, resources, textsOf, without } from "./samples.js";

const NAME = "values-de/strings.xml";
const string = (text: string) => resources(`<string name="a">${text}</string>`);

test.each([
  ["\n  one \t two\n  ", "one two"],
  ['" one  two\'s " three', " one  two's  three"],
  [String.raw`it\'s \"so\"\n\t\\n \@ \? \u00e9\u0020`, 'it\'s "so"\n\t\\n @ ? é '],
  ["no\u00a0\u00a0break &amp; &#8230;", "no\u00a0\u00a0break & …"],
  ['Hi <xliff:g id="name" example="Al">%1$s</xliff:g>!', "Hi %1$s!"],
  ['a <b>bold</b> <a href="x">link</a><br/>', 'a <b>bold</b> <a href="x">link</a><br/>'],
  [String.raw`<![CDATA[<a href=\"x\">it\'s</a>]]> &lt;b>`, '<a href="x">it\'s</a> <b>'],
  ['5" disk  \n', "5 disk"],
  ["one <!-- not this --> two", "one two"],
])("%j is shown as %j", async (written, text) => {
  expect(await read(NAME, string(written))).toMatchObject({ entries: [{ text }], faults: [] });
});

const FILE = resources(`  <!-- A button -->
  <string name="save" formatted="false">100% sure</string> <!-- trailing -->
  <string name="app" translatable="false">Acme</string>
  <string name="ok">@android:string/ok</string>
  <string name="at" tools:ignore="MissingTranslation">\\@string/ok</string>
  <string name="save" product="tablet">Tablet</string>
  <plurals name="files">
    <item quantity="one">%d file</item>
    <item quantity="other">%d files</item>
  </plurals>
  <string-array name="days"><item>Mon</item><item>@string/tue</item></string-array>
  <color name="red">#f00</color>`);

test("each kind of resource has its key, line and marks", async () => {
  const { entries, unread } = await read(NAME, FILE);
  expect(entries).toEqual([
    { key: "save", line: 3, text: "100% sure", formatted: false, note: "A button" },
    { key: "app", line: 4, text: "Acme", locked: true },
    { key: "ok", line: 5, text: "@android:string/ok", locked: true },
    { key: "at", line: 6, text: "@string/ok", optional: true },
    { key: "save[tablet]", line: 7, text: "Tablet", optional: true, variantOf: "save" },
    { key: "files.one", line: 9, text: "%d file", plural: { key: "files", form: "one" } },
    { key: "files.other", line: 10, text: "%d files", plural: { key: "files", form: "other" } },
    { key: "days.0", line: 12, text: "Mon" },
    { key: "days.1", line: 12, text: "@string/tue", locked: true },
  ]);
  expect([...unread]).toEqual([["resources that are not text", 1]]);
});

test("a plural and an array go whole", async () => {
  expect(await without(NAME, FILE, "files.other", "days.0")).toBe(
    FILE.replace(/\n {2}<plurals.*<\/string-array>/s, ""),
  );
});

test("what Android would not compile is a fault, and the rest is read", async () => {
  const file = resources(
    `<string name="a">l'eau</string>\n<plurals name="b"><item quantity="uno">x</item></plurals>\n<string name="c">C:\\users</string>`,
  );
  expect((await read(NAME, file)).faults).toEqual([
    { line: 2, key: "a", reason: expect.stringContaining("apostrophe") },
    { line: 3, key: "b", reason: expect.stringContaining('"uno"') },
    { line: 4, key: "c", reason: expect.stringContaining("hexadecimal") },
  ]);
});

test("Compose Multiplatform takes quotes as they stand", async () => {
  expect(await read(`composeResources/${NAME}`, string(`l'eau "ici"\\n`))).toMatchObject({
    entries: [{ text: `l'eau "ici"\n` }],
    faults: [],
  });
});

test("the file's own short entities are expanded", async () => {
  const doctype = '<!DOCTYPE resources [<!ENTITY app "Acme"><!ENTITY pro "&app;&#xa0;Pro">]>';
  expect(await textsOf(NAME, doctype + string("Get &pro;"))).toEqual({ a: "Get Acme\u00a0Pro" });
});

test.each([
  ["external", '<!ENTITY e9 SYSTEM "other.xml">'],
  [
    "swelling",
    Array.from(
      { length: 10 },
      (_, at) => `<!ENTITY e${at} "${(at ? `&e${at - 1};` : "ha").repeat(10)}">`,
    ).join(""),
  ],
])("an entity that is %s is refused", async (_, entities) => {
  await expect(
    read(NAME, `<!DOCTYPE resources [${entities}]>${string("&e9;")}`),
  ).rejects.toMatchObject(brokenAt(2, /never expanded/));
});
