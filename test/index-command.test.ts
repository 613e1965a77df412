import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { buildIndex, extendIndex, openIndex } from "../src/index.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { axisPack, english, lines, randomLines, records, spanish } from "./samples.js";

const files = {
  "es.txt": lines(spanish),
  "en.txt": lines([english[0], "", english[1]]),
  "more.txt": lines(["", english[2]]),
  "en.csv": lines(["key,answer", `dog,${english[0]}`, `,"${english[1]}"`, `7,${english[2]}`]),
};

/** A folder with an index called `saved`, and a way to run commands there. */
function indexed(args = "en.txt", extra = {}) {
  const cwd = temporaryFolder({ ...files, ...extra });
  const run = (command: string) => clsts(command.split(" "), { cwd });
  const { status, stderr } = run(`index ${args} --out saved`);
  expect(status, stderr).toBe(0);
  const best = () =>
    records(["search", "es.txt", "saved"], { cwd }).map(({ matches }) => matches[0]);
  return { cwd, run, best };
}

describe("index", () => {
  it.each(["", " --scorer optimal", " --exact"])(
    "is searched on two threads just as its text file is on one%s",
    (flags) => {
      const { run } = indexed("big.txt --from en", {
        "big.txt": randomLines("en", 4000),
        "de.txt": randomLines("de", 300),
      });
      const search = (corpus: string) =>
        run(`search de.txt ${corpus} --from de --to en --format tsv${flags}`).stdout;
      const expected = search("big.txt --threads 1");
      expect(expected.split("\n")).toHaveLength(1502);
      expect(search("saved --threads 2")).toBe(expected);
    },
  );

  it("counts lines on after an append, and starts again when it is replaced", () => {
    const { cwd, run, best } = indexed();
    expect(run("index more.txt --out saved --append").status).toBe(0);
    expect(best().map(({ line }) => line)).toEqual([1, 3, 5]);
    expect(records(["info", "saved"], { cwd })).toMatchObject([
      { language: "en", texts: 3, ids: 0, lastLine: 5, version: 2 },
    ]);
    expect(run("index more.txt --out saved").stderr).toContain("--force");
    run("index more.txt --out saved --force");
    expect(records(["info", "saved"], { cwd })).toMatchObject([{ texts: 1, lastLine: 2 }]);
  });

  it("gives ids in every format", () => {
    const { run, best } = indexed("en.csv --columns answer --id-column key");
    expect(best().map(({ line, id }) => [line, id])).toEqual([
      [2, "dog"],
      [3, undefined],
      [4, "7"],
    ]);
    expect(run("search es.txt saved").stdout).toContain(`2 [dog]: ${english[0]}`);
    const rows = run("search es.txt saved --top 1 --format tsv").stdout.split("\n", 4);
    expect(rows.map((row) => row.split("\t")[7])).toEqual(["id", "dog", "", "7"]);
  });

  it("takes a folder and JSONL, in any languages, and replaces and removes by id", () => {
    const { cwd, run, best } = indexed("help", {
      "help/dog.md": `# Pets\n\n${"Prices are rising again this year. ".repeat(50)}\n\n${english[0]}.`,
      "help/rain.html": "<p>Es regnet heute in der Stadt, und morgen auch</p>",
      "new.jsonl": lines([JSON.stringify({ id: 7, text: english[2], metadata: { public: true } })]),
    });
    expect(run("index new.jsonl --out saved --replace").status).toBe(0);
    expect(best()).toMatchObject([
      { id: "help/dog.md", language: "en", passage: { text: expect.stringContaining(english[0]) } },
      { id: "help/rain.html", language: "de" },
      { id: 7, metadata: { public: true } },
    ]);
    expect(run("index help/rain.html --out saved --replace").stderr).toContain(
      "in place of 1 text",
    );
    expect(run("index --remove 7 --remove ./help/dog.md --out saved").status).toBe(0);
    expect(records(["info", "saved"], { cwd })).toMatchObject([{ texts: 1, languages: { de: 1 } }]);
  });

  it("builds an index again from its own texts, ids and lines", () => {
    const { cwd, run } = indexed("en.csv --columns answer --id-column key");
    expect(run("index saved --out again").status).toBe(0);
    expect(readFileSync(join(cwd, "again")).equals(readFileSync(join(cwd, "saved")))).toBe(true);
  });

  it("explains what it refuses, and leaves the index as it was", () => {
    const { cwd, run } = indexed("en.txt", {
      "blank.txt": "\n",
      "extra.jsonl": lines(['{"text":"dog"}', '{"text":"cat","title":"Cats"}']),
    });
    writeFileSync(join(cwd, "far.pack"), axisPack("es", ["perro", "gato"]));
    const before = readFileSync(join(cwd, "saved"));
    for (const [command, message] of [
      ["index es.txt --from far.pack --out saved --append", /clsts refit/],
      ["index en.txt --out more.txt --force", /not an index/],
      ["index --remove dog --out saved", /no text with the id "dog"/],
      ["index extra.jsonl --out saved --replace", /extra.jsonl, line 2: .*"title".*metadata/],
      ["index blank.txt --out saved", /blank.txt is empty/],
      ["index en.txt --out en.txt", /also an input/],
      ["index en.txt --out -", /regular file/],
      ["index en.txt --from en --out absent --append", /no such file/],
      ["index en.txt --from en --out more.txt --append", /not a clsts index/],
      ["index en.csv --id-column key --out saved", /--columns/],
      ["search es.txt saved --to de", /are in en, and "to" is de/],
      ["search es.txt saved --from far.pack", /clsts refit/],
      ["search es.txt saved --drop-frequent 5", /search the text file/],
      ["search saved es.txt", /is a clsts index/],
      ["mine es.txt saved", /is a clsts index/],
    ] as const) {
      expect(run(command), command).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    }
    expect(readFileSync(join(cwd, "saved")).equals(before)).toBe(true);
    truncateSync(join(cwd, "saved"), before.length - 1);
    expect(run("search es.txt saved")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("truncated"),
    });
  });

  it("shares its files with the library", async () => {
    const { cwd, best } = indexed();
    const index = await openIndex(pathToFileURL(join(cwd, "saved")));
    const [, [rain]] = await index.search(spanish, { scorer: "optimal" });
    expect(rain).toMatchObject({ index: 1, line: 3, text: english[1] });
    const first = await buildIndex(english.slice(0, 2), { from: "en" });
    writeFileSync(join(cwd, "saved"), await extendIndex(first, english.slice(2), { from: "en" }));
    expect(best().map(({ line }) => line)).toEqual([1, 2, 3]);
  });
});
