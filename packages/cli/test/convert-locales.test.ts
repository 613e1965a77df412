import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { convertTranslations } from "../src/commands/convert/translations.js";
import { warn } from "../src/output/messages.js";

vi.mock("../src/output/messages.js", () => ({ warn: vi.fn() }));

async function convert(files: Record<string, string>, output: string) {
  vi.mocked(warn).mockClear();
  const folder = temporaryFolder(files);
  const [source, input, out] = [...Object.keys(files), output].map((name) => join(folder, name));
  await convertTranslations(input, { source, out });
  return { text: readFileSync(out, "utf8"), warnings: vi.mocked(warn).mock.calls.join("\n") };
}

const RAILS = {
  "en.yml": "en:\n  new: New\n  size: 3\n  files:\n    one: A file\n    other: Files\n",
  "pl.yml":
    "pl:\n  old: Stary\n  files:\n    one: Plik\n    few: Pliki\n    many: Plików\n    other: Pliku\n",
};

test("a locale file is paired with its source, and what a table cannot hold is counted", async () => {
  const { text, warnings } = await convert(RAILS, "out.tsv");
  expect(text.trim().split("\n")).toEqual([
    "source\ttarget\tid",
    "A file\tPlik\tfiles.one",
    "Files\tPliki\tfiles.few",
    "Files\tPlików\tfiles.many",
    "Files\tPliku\tfiles.other",
  ]);
  expect(warnings).toBe(
    "Left out: keys that the source lacks (1), untranslated units (1), " +
      "units that are not to be translated (1), links between plural forms (4).",
  );
});

test("XLIFF takes the files' languages, and keeps what is untranslated or locked", async () => {
  const { text } = await convert(RAILS, "out.xlf");
  expect(text).toContain('source-language="en" target-language="pl"');
  expect(text).toMatch(/id="new".*id="size" translate="no"/s);
});

test("the name gives the language, notes are kept, and a broken entry is named", async () => {
  const files = { "en.ftl": "# A verb\na = Open\nb = Shut\n", "de.ftl": "a = Öffnen\nb = { Zu\n" };
  const { text, warnings } = await convert(files, "out.po");
  expect(text).toContain('#. id: a\n#. A verb\nmsgid "Open"\nmsgstr "Öffnen"');
  expect(text).toContain("Language: de\\n");
  expect(warnings).toMatch(/de\.ftl, line 2: This is not valid Fluent/);
});
