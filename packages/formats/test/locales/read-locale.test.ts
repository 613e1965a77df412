import { describe, expect, test, vi } from "vitest";
import { fuzz } from "../../../../test/fuzz.js";
import { localeFormatOf } from "../../src/index.js";
import { brokenAt, dictionary, read, resources, textsOf, variable, without } from "./samples.js";

test.each([
  ["res\\values-zh-rCN\\menu.xml", "android"],
  ["res/layout/main.xml", undefined],
  ["app/_locales/pt_BR/messages.json", "extension"],
  ["Resources.de.RESX", "resx"],
  ["de.yaml.gz", "yaml"],
  ["app_de.ts", undefined],
])("the format of %s is %s", (path, format) => {
  expect(localeFormatOf(path)).toBe(format);
});

describe("JSON's dialects", () => {
  test("ARB has a language, notes and placeholders", async () => {
    const about = { description: "Greets", placeholders: { name: { type: "String" }, n: {} } };
    const file = JSON.stringify({ "@@locale": "pt_BR", hi: "Oi {name}", "@hi": about });
    const { language, entries } = await read("app.arb", file);
    expect(language).toBe("pt-BR");
    expect(entries).toEqual([
      {
        key: "hi",
        line: 1,
        text: "Oi {name}",
        note: "Greets",
        declared: { name: "String", n: "" },
      },
    ]);
  });

  test("an extension's message goes with its description", async () => {
    const hi = {
      message: "Hi $USER$",
      description: "Greets",
      placeholders: { user: { content: "$1" } },
    };
    const [name, file] = ["_locales/en/messages.json", JSON.stringify({ hi })];
    expect((await read(name, file)).entries).toEqual([
      { key: "hi.message", line: 1, text: "Hi $USER$", note: "Greets", declared: { user: "$1" } },
    ]);
    expect(await without(name, file, "hi.message")).toBe("{}");
  });

  test.each([
    [{ a: { defaultMessage: "A", description: "A note" } }, ["a"]],
    [{ "@info": "A note", "@metadata": { by: ["x"] }, "@you and me": "A" }, ["@you and me"]],
    [{ error: { message: "A", description: "B" } }, ["error.message", "error.description"]],
    [{ de: { a: "A" } }, ["a"]],
    [{ $schema: "messages.schema.json", a: "A" }, ["a"]],
    [{ id: { a: "A" } }, ["id.a"]],
  ])("%j has the keys %j", async (value, keys) => {
    expect(Object.keys(await textsOf("de.json", JSON.stringify(value)))).toEqual(keys);
  });
});

describe(".properties", () => {
  const FILE = "# A note\na = one \\\n    two\nb\\ c:\\u00e9\\n\\\\\n! skip \\\n\nd e\n";

  test("continuations, separators and escapes", async () => {
    expect((await read("a.properties", FILE)).entries).toEqual([
      { key: "a", line: 2, text: "one two", note: "A note" },
      { key: "b c", line: 4, text: "é\n\\" },
      { key: "d", line: 7, text: "e" },
    ]);
    expect(await without("a.properties", FILE, "a")).toBe(
      FILE.replace("a = one \\\n    two\n", ""),
    );
  });

  test("what is not UTF-8 is ISO 8859-1, unless an encoding is given", async () => {
    const [bytes, onWarning] = [Buffer.from("a=Tür", "latin1"), vi.fn()];
    expect(await textsOf("a.properties", bytes, { onWarning })).toEqual({ a: "Tür" });
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("ISO 8859-1"));
    await expect(read("a.properties", bytes, { encoding: "utf-8" })).rejects.toThrow(/not valid/);
  });

  test("a broken \\u is refused", async () => {
    await expect(read("a.properties", "# C:\\users\na=\\\\u\nb=C:\\users")).rejects.toMatchObject(
      brokenAt(3, /four hexadecimal/),
    );
  });
});

describe("Fluent", () => {
  const SELECT = "{ $n ->\n    [one] a file\n   *[other] { $n } files\n}";
  const FILE = `-brand = Acme\n    .gender = neuter\n# A note\nsave =\n    Save to\n    { -brand }\n    .title = Now\nbad = { $n\nfiles = ${SELECT}\n`;

  test("terms, attributes and selectors are read around what is broken", async () => {
    const { entries, faults } = await read("a.ftl", FILE);
    expect(entries).toEqual([
      { key: "-brand", line: 1, text: "Acme" },
      { key: "save", line: 4, text: "Save to\n{ -brand }", note: "A note" },
      { key: "save.title", line: 7, text: "Now", note: "A note" },
      { key: "files", line: 9, text: SELECT },
    ]);
    expect(faults).toEqual([{ line: 8, key: "bad", reason: expect.stringContaining('"}"') }]);
  });

  test("a message goes with its comment and attributes", async () => {
    expect(await without("a.ftl", FILE, "save.title")).toBe(FILE.replace(/# A note.*Now\n/s, ""));
  });
});

const RESX = `<root>
  <resheader name="version"><value>2.0</value></resheader>
  <data name="Save" xml:space="preserve"><value> Tür &amp; {0}</value><comment>A note</comment></data>
  <data name="Name" type="System.String, mscorlib"><value>Acme</value><comment>{Locked}</comment></data>
  <data name="ok.Size" type="System.Drawing.Size, System.Drawing"><value>75, 23</value></data>
  <data name="Icon" mimetype="application/x-microsoft.net.object.binary.base64"><value>AA==</value></data>
  <data name="&gt;&gt;ok.Name"><value>ok</value></data>
</root>`;

test("resx gives its strings, and counts the other resources", async () => {
  const { entries, unread } = await read("a.resx", RESX);
  expect(entries).toEqual([
    { key: "Save", line: 3, text: " Tür & {0}", note: "A note" },
    { key: "Name", line: 4, text: "Acme", note: "{Locked}", locked: true },
  ]);
  expect([...unread.values()]).toEqual([3]);
});

test.each(["a.properties", "a.strings", "a.ftl", "a.yml"])("an empty %s is valid", async (name) => {
  const onWarning = vi.fn();
  expect(await textsOf(name, "", { onWarning })).toEqual({});
  expect(onWarning).toHaveBeenCalledWith(`${name} is empty: it holds no text.`);
});

test.each([
  ["values/a.xml", "<manifest/>"],
  ["a.json", "[1]"],
  ["a.yml", "- a"],
])("%s with %s is no catalogue", async (name, file) => {
  await expect(read(name, file)).rejects.toMatchObject({ isOtherKind: true });
});

const files = variable({ one: "Tür", other: "%d 🚪" });
describe.each(
  Object.entries({
    "strings.xml": resources(
      '<!-- c -->\n<string name="a">"Tür"\n 🚪\\n<b>x</b></string>\n<plurals name="b"><item quantity="other">Öl</item></plurals>',
    ),
    "a.strings": '/* c\nd */\n"a" = "Tür\n🚪\\U00e9";\nb = "Öl"; // e\n',
    "a.stringsdict": `<plist>${dictionary({ a: { NSStringLocalizedFormatKey: "%#@files@", files }, b: "Öl" })}</plist>`,
    "de.yml":
      "de:\n  a: &a\n    b: |\n      Tür\n      🚪\n  c: {<<: *a, d: 'x\n    y'}\n  e:\n  - Öl\n",
    "a.properties": "# c\na = Tür \\\n  🚪\\u00e9\nb: Öl\n",
    "a.ftl": "# c\na = Tür\n  🚪 { $n ->\n *[other] x\n }\n  .t = y\n-b = Öl\n",
    "a.resx": RESX,
  }),
)("%s", (name, file) => {
  test("is the same with other line ends, a byte-order mark, or in UTF-16", async () => {
    const { entries } = await read(name, file);
    const saved = ["\r\n", "\r"].map((end) => Buffer.from(file.replaceAll("\n", end)));
    saved.push(Buffer.from(`\ufeff${file}`), Buffer.from(`\ufeff${file}`, "utf16le").swap16());
    for (const bytes of saved) {
      const other = await read(name, bytes);
      expect(other.entries).toEqual(entries);
      expect(bytes.equals(other.keep(() => true))).toBe(true);
      const rest = await read(
        name,
        other.keep((entry) => entry !== other.entries.at(-1)),
      );
      expect(rest.entries.map(({ text }) => text)).toEqual(
        entries.slice(0, -1).map(({ text }) => text),
      );
    }
  });

  test("when damaged is refused, or stays readable without its first entry", async () => {
    const outcome = await fuzz(
      Buffer.from(file),
      (bytes) => read(name, bytes),
      async ({ entries, keep }) => {
        const rest = await read(
          name,
          keep((entry) => entry !== entries[0]),
        );
        expect(rest.entries.length).toBeLessThan(Math.max(1, entries.length));
      },
    );
    expect(outcome.read).toBeGreaterThan(0);
  });
});
