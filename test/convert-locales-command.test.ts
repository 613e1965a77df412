import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

/** The first file is the source of the second. */
function convert(files: Record<string, string>, format: string) {
  const [source, input] = Object.keys(files);
  const args = ["convert", input, "--source", source, "--format", format];
  const { stdout, stderr } = clsts(args, { cwd: temporaryFolder(files) });
  return { text: stdout, warnings: stderr };
}

const RAILS = {
  "en.yml": "en:\n  new: New\n  size: 3\n  files:\n    one: A file\n    other: Files\n",
  "pl.yml":
    "pl:\n  old: Stary\n  files:\n    one: Plik\n    few: Pliki\n    many: Plików\n    other: Pliku\n",
};

test("a locale file is paired with its source, and what a table cannot hold is counted", () => {
  const { text, warnings } = convert(RAILS, "tsv");
  expect(text.trim().split("\n")).toEqual([
    "source\ttarget\tid",
    "A file\tPlik\tfiles.one",
    "Files\tPliki\tfiles.few",
    "Files\tPlików\tfiles.many",
    "Files\tPliku\tfiles.other",
  ]);
  expect(warnings).toContain(
    "Left out: keys that the source lacks (1), untranslated units (1), " +
      "units that are not to be translated (1), links between plural forms (4).",
  );
});

test("XLIFF takes the files' languages, and keeps what is untranslated or locked", () => {
  const { text } = convert(RAILS, "xliff");
  expect(text).toContain('source-language="en" target-language="pl"');
  expect(text).toMatch(/id="new".*id="size" translate="no"/s);
});

test("the name gives the language, notes are kept, and a broken entry is named", () => {
  const files = { "en.ftl": "# A verb\na = Open\nb = Shut\n", "de.ftl": "a = Öffnen\nb = { Zu\n" };
  const { text, warnings } = convert(files, "po");
  expect(text).toContain('#. id: a\n#. A verb\nmsgid "Open"\nmsgstr "Öffnen"');
  expect(text).toContain("Language: de\\n");
  expect(warnings).toMatch(/de\.ftl, line 2: This is not valid Fluent/);
});
