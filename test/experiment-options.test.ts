import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { english, lines, spanish } from "./samples.js";

/** Each side is where the other belongs. */
const SWAPPED = {
  "sts/pets.es-en.tsv": lines(english.map((text, line) => `${text}\t${spanish[line]}\t${line}`)),
  "sts/pets.en-es.tsv": "dog\tperro\t5\n",
  "retrieval/pets/es-en.es": lines(english),
  "retrieval/pets/es-en.en": lines(spanish),
  "mine.mjs": 'export default { name: "mine", score: (a, b) => a.words.length - b.words.length };',
};

describe.each(["paper-a", "paper-b --systems clsts"])("eval %s", (command) => {
  const run = (flags: string) =>
    clsts(`eval ${command} --data . ${flags}`.trim().split(" "), { cwd: temporaryFolder(SWAPPED) });

  it("warns of a side in the wrong language", () => {
    expect(run("").stderr).toMatch(/seems to be in English.*read as Spanish/);
  });

  it("adds every scorer that is named, and a plugin's beside them", () => {
    const { stdout } = run("--plugin mine.mjs --scorer relaxed-wmd --scorer sinkhorn");
    for (const name of ["mine", "relaxed-wmd", "sinkhorn"]) expect(stdout).toContain(name);
  });

  it("refuses a name that promises another format", () => {
    expect(run("--out results.csv").stderr).toContain("would not hold CSV");
  });
});

it("eval paper-a names a set that it leaves out", () => {
  const { stderr } = clsts(["eval", "paper-a", "--data", "."], { cwd: temporaryFolder(SWAPPED) });
  expect(stderr).toContain("pets.en-es.tsv is left out");
});
