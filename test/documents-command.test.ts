import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { column, pdfOf, pdfWith, streamOf } from "../packages/formats/test/documents/pdf-file.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { records } from "./samples.js";

const GERMAN = [
  "Die alte Brücke wurde am Montag geschlossen.",
  "Die Bienen sammeln im Sommer den Honig.",
  "Meine Schwester spielt jeden Abend Geige.",
];
const ENGLISH = [
  "The old bridge was closed on Monday.",
  "The bees collect the honey in summer.",
  "My sister plays the violin every evening.",
];

const named = (folder: string, names: string[], texts: string[]) =>
  Object.fromEntries(names.map((name, at) => [join(folder, name), texts[at]]));

test.each([
  [
    ["ch1.de.txt", "ch2.de.md", "ch10.de.txt"],
    ["ch1.en.txt", "ch2.en.txt", "ch10.en.html"],
  ],
  [
    ["a-brücke.txt", "b-bienen.txt", "c-geige.txt"],
    ["old.txt", "bees.txt", "music.txt"],
  ],
])("align pairs the chapters %j with %j", (german, english) => {
  const cwd = temporaryFolder({ ...named("de", german, GERMAN), ...named("en", english, ENGLISH) });
  expect(records(["align", "de", "en"], { cwd })).toMatchObject(
    GERMAN.map((sourceText, at) => ({
      sourceText,
      targetText: ENGLISH[at],
      sourceFile: join("de", german[at]),
      targetFile: join("en", english[at]),
      sourceLines: [1],
    })),
  );
});

test("search reads the PDFs of a folder, also through a link, and no link makes it loop", () => {
  const cwd = temporaryFolder({
    "query.txt": GERMAN[1],
    "corpus/bridge.pdf": pdfOf(column([ENGLISH[0]])),
    "elsewhere/bees.pdf": pdfOf(column([ENGLISH[1]])),
  });
  symlinkSync(join(cwd, "elsewhere"), join(cwd, "corpus/linked"), "junction");
  symlinkSync(cwd, join(cwd, "corpus/up"), "junction");
  const [{ matches }] = records(["search", "query.txt", "corpus", "--top", "5"], { cwd });
  expect(matches).toMatchObject([{ id: "corpus/linked/bees.pdf" }, { id: "corpus/bridge.pdf" }]);

  const overwrite = ["search", "query.txt", "corpus", "--format", "text"];
  const { stderr } = clsts([...overwrite, "--out", "elsewhere/bees.pdf"], { cwd });
  expect(stderr).toContain("also an input");
});

test("a PDF that unpacks to gigabytes in two steps is stopped, and the next is read", () => {
  const blanks = deflateSync(Buffer.alloc(1e8, " "));
  const bomb = streamOf(deflateSync(blanks), "/Filter[/FlateDecode/FlateDecode]");
  const file = pdfWith([bomb], { third: bomb }).toString("latin1");
  const cwd = temporaryFolder({
    "a.pdf": Buffer.from(
      file.replace("/Contents 5 0 R", `/Contents[${"3 0 R ".repeat(30)}]`),
      "latin1",
    ),
    "b.pdf": pdfOf(column(GERMAN)),
    "essay.txt": ENGLISH.join(" "),
  });
  const { stderr } = clsts(["plagiarism", "essay.txt", "a.pdf", "b.pdf"], { cwd });
  expect(stderr).toMatch(/a\.pdf needs more than \d+ MB of memory.*1 matching passage/s);
});
