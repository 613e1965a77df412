import { expect, test } from "vitest";
import { brokenAt, read, textsOf, without } from "./samples.js";

const RAILS = `---
no:
  yes: Ja
  true: No
  files:
    one: en fil # a comment
    other: "%{count} filer"
  kinds:
    other: Annet
  long: >
    to
    linjer
  days: [~, man]
  precision: 1.10
  link: :kinds.other
  absent:
  number:
    format:
      delimiter: ""
`;

test("Rails' root is the language, and keys and texts stay as they are written", async () => {
  expect(await read("no.yml", RAILS)).toMatchObject({ language: "no" });
  expect((await read("no.yml", RAILS)).entries).toEqual([
    { key: "yes", line: 3, text: "Ja" },
    { key: "true", line: 4, text: "No" },
    {
      key: "files.one",
      line: 6,
      text: "en fil",
      note: "a comment",
      plural: { key: "files", form: "one" },
    },
    {
      key: "files.other",
      line: 7,
      text: "%{count} filer",
      plural: { key: "files", form: "other" },
    },
    { key: "kinds.other", line: 9, text: "Annet" },
    { key: "long", line: 10, text: "to linjer\n" },
    { key: "days.1", line: 13, text: "man" },
    { key: "precision", line: 14, text: "1.10", locked: true },
    { key: "link", line: 15, text: ":kinds.other", locked: true },
    { key: "number.format.delimiter", line: 19, text: "", locked: true },
  ]);
});

test.each([
  ["de.yml", "nav:\n  a: b", "nav.a"],
  ["de.yml", "ui:\n  a: b", "ui.a"],
  ["de.yml", "id:\n  a: b\nmenu: {}", "id.a"],
  ["de.yml", "no:\n", undefined],
  ["kab.yml", "kab:\n  a: b", "a"],
  ["devise.yml", "pt-BR:\n  :a: b", "a"],
])("in %s, %j has the key %s", async (name, file, key) => {
  expect(Object.keys(await textsOf(name, file))[0]).toBe(key);
});

test("the comment above a key is its note", async () => {
  const { entries } = await read("de.yml", "de:\n  # First\n  a: A\n  # Second\n  b: B\n  c: C\n");
  expect(entries.map(({ note }) => note)).toEqual(["First", "Second", undefined]);
});

test("one of several roots can be chosen", async () => {
  const file = "en:\n  a: Yes\nde:\n  a: Ja\n";
  expect(await read("all.yml", file)).toMatchObject({
    languages: ["en", "de"],
    language: undefined,
  });
  expect(await textsOf("all.yml", file, { language: "de" })).toEqual({ a: "Ja" });
});

const MERGED =
  "base: &base\n  a: &one A\n  b: B\nmore:\n  <<: *base\n  b: Own\ncopy: *one\nlast: Z\n";

test("aliases and merges are followed, and a map's own key wins", async () => {
  expect(await textsOf("x.yml", MERGED)).toEqual({
    "base.a": "A",
    "base.b": "B",
    "more.a": "A",
    "more.b": "Own",
    copy: "A",
    last: "Z",
  });
});

test("keep leaves no alias without its anchor, and no map without pairs", async () => {
  expect(await without("x.yml", MERGED, "base.a", "base.b")).toBe("more:\n  b: Own\nlast: Z\n");
  expect(await without("no.yml", RAILS, "files.one", "kinds.other", "long")).toBe(
    RAILS.replace(/ {2}files.*linjer\n/s, ""),
  );
  expect(await without("x.yml", "a: {b: B, c: C}", "a.b")).toBe("a: {c: C}");
});

test("quoted text may go on to the left of its key, as Ruby writes it", async () => {
  const file = "de:\n  a: 'It''s\n\n'\n  b: \"one\n  two\"\n  c: C\n";
  expect((await read("de.yml", file)).entries).toEqual([
    { key: "a", line: 2, text: "It's\n" },
    { key: "b", line: 5, text: "one two" },
    { key: "c", line: 7, text: "C" },
  ]);
});

const swelling = (refer: (aliases: string) => string) =>
  Array.from({ length: 12 }, (_, at) =>
    at === 0
      ? "k0: &k0 {a: b}"
      : `k${at}: &k${at} ${refer(
          Array(9)
            .fill(`*k${at - 1}`)
            .join(),
        )}`,
  ).join("\n");

test.each([
  ["lists", swelling((aliases) => `[${aliases}]`)],
  ["merges", swelling((aliases) => `{<<: [${aliases}]}`)],
  ["a circle", "a: &a\n  b: *a"],
  ["depth", `a: ${"[".repeat(5000)}${"]".repeat(5000)}`],
])("a file that swells by %s is refused", async (_, file) => {
  await expect(read("x.yml", file)).rejects.toMatchObject({
    code: "CLSTS_INVALID_TRANSLATIONS",
    message: expect.stringContaining("limit"),
  });
});

test.each([
  ["a: b\nc: Note: this\nd: e", /not valid YAML/],
  ["a: b\nc: %{count} files", /not valid YAML/],
  ["a: b\nc: *required", /no anchor/],
  ["a: b\nc: {{name}}", /Quote a text/],
  ["a: b\n---\nc: d", /second document/],
])("%j is refused", async (file, message) => {
  await expect(read("x.yml", file)).rejects.toMatchObject(brokenAt(2, message));
});
