import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { randomVectors, rotated } from "../packages/mapping/test/spaces.js";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { axisPack, lines } from "./samples.js";

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const wordsOf = (letter: string) =>
  Array.from({ length: 3 * LINES.length }, (_, row) => letter + String.fromCharCode(97 + row));
const textOf = (letter: string) =>
  lines(
    LINES.map((line) =>
      wordsOf(letter)
        .slice(3 * line, 3 * line + 3)
        .join(" "),
    ),
  );

function tableOf(letter: string, { rows, columns, data }: ReturnType<typeof rotated>): string {
  const vectorAt = (row: number) => data.subarray(row * columns, (row + 1) * columns).join(" ");
  return lines([
    `${rows} ${columns}`,
    ...wordsOf(letter).map((word, row) => `${word} ${vectorAt(row)}`),
  ]);
}

/** Three word-for-word languages. The raw vectors of aa are those of bb, rotated; cc has no inputs. */
function experiment(): string {
  const vectors = randomVectors(3 * LINES.length, 12, 1);
  const cwd = temporaryFolder({
    "data/retrieval/toy/aa.txt": textOf("a"),
    "data/retrieval/toy/bb.txt": textOf("b"),
    "data/retrieval/toy/cc.txt": textOf("c"),
    "raw/aa.bin": tableOf("a", vectors),
    "raw/bb.bin": tableOf("b", rotated(vectors, 2, 0)),
    "flat.mjs": 'export default { name: "flat", score: () => 1 };',
  });
  mkdirSync(join(cwd, "packs"));
  writeFileSync(join(cwd, "packs/aa.pack"), axisPack("aa", wordsOf("a")));
  writeFileSync(join(cwd, "packs/bb.pack"), axisPack("bb", wordsOf("b")));
  return cwd;
}

const COMMAND = "eval paper-b --data data --vectors raw --packs packs --work work";
const run = (cwd: string, flags: string) => clsts(`${COMMAND} ${flags}`.split(" "), { cwd });

/** The cells of aa-bb, and the systems that were measured afresh for them. */
function measure(cwd: string, flags: string) {
  const { status, stdout, stderr } = run(cwd, `--languages aa,bb --format json ${flags}`);
  expect(status, stderr).toBe(0);
  const fresh = [...stderr.matchAll(/^Measuring toy aa-bb (.+)$/gm)].map(([, system]) => system);
  return { cells: JSON.parse(stdout).cells, fresh };
}

describe("eval paper-b", () => {
  it("measures each system that has inputs, and a plugin's scorer", () => {
    const { cells } = measure(experiment(), "--plugin flat.mjs");
    expect(cells).toMatchObject([
      { system: "WMD-NA", queries: 8 },
      { system: "WMD-GW", p1: 1 },
      { system: "WMD-A", p1: 1 },
      { system: "M-BERT", notMeasured: "no m-bert in --models" },
      { system: "M-BERT+margin", notMeasured: "no m-bert in --models" },
      { system: "SBERT", notMeasured: "no sbert in --models" },
      { system: "SBERT+margin", notMeasured: "no sbert in --models" },
      { system: "LaBSE", notMeasured: "no labse in --models" },
      { system: "LaBSE+margin", notMeasured: "no labse in --models" },
      { system: "clsts", p1: 1 },
      { system: "flat", p1: 1 / 8, p5: 5 / 8 },
    ]);
    expect(cells[0].p1).toBeLessThan(0.5);
  });

  it("writes a table that says what was sampled and what is missing", () => {
    const cwd = experiment();
    expect(run(cwd, "--systems wmd-a --queries wmd-a=3 --out table.md").status).toBe(0);
    const table = readFileSync(join(cwd, "table.md"), "utf8");
    expect(table).toMatch(/\| toy aa-bb \| 100\.0 \/ 100\.0, [\d.]+ s, 3 of 8 queries \|/);
    expect(table).toContain("| toy bb-cc | not measured (1) |");
    expect(table).toContain("(1) no cc.pack in --packs");
  });

  it("cuts a task to the same pairs for every system", () => {
    const { cells } = measure(experiment(), "--systems wmd-gw,wmd-a,clsts --sample-size 5");
    expect(cells).toMatchObject(Array(3).fill({ p1: 1, queries: 5, candidates: 5 }));
  });

  it("resumes after a run that broke off", () => {
    const cwd = experiment();
    writeFileSync(
      join(cwd, "dies.mjs"),
      'export default { name: "dies", score: () => process.exit(9) };',
    );
    expect(run(cwd, "--languages aa,bb --systems wmd-a --plugin dies.mjs").status).toBe(3);
    const saved = measure(cwd, "--systems wmd-a,clsts --saved-only");
    expect(saved).toMatchObject({
      fresh: [],
      cells: [{ p1: 1 }, { notMeasured: "not run with these settings" }],
    });
    const resumed = measure(cwd, "--systems wmd-a,clsts");
    expect(resumed.fresh).toEqual(["clsts"]);
    expect(resumed.cells[0]).toEqual(saved.cells[0]);
  });

  it("measures again just the cells whose inputs changed or whose files are damaged", () => {
    const cwd = experiment();
    const flags = "--systems wmd-gw,clsts --plugin flat.mjs --queries wmd-gw=3";
    const freshAfter = (path: string, content: string | Uint8Array) => {
      writeFileSync(join(cwd, path), content);
      return measure(cwd, flags).fresh;
    };
    const all = measure(cwd, flags).fresh;
    expect(measure(cwd, `${flags} --seed 2`).fresh).toEqual(["WMD-GW"]);
    expect(freshAfter("flat.mjs", 'export default { name: "flat", score: () => 2 };')).toEqual([
      "flat",
    ]);
    expect(freshAfter("raw/aa.bin", tableOf("a", randomVectors(24, 5, 3)))).toEqual(["WMD-GW"]);
    expect(freshAfter("packs/aa.pack", axisPack("aa", wordsOf("a").reverse()))).toEqual([
      "clsts",
      "flat",
    ]);
    expect(freshAfter("data/retrieval/toy/bb.txt", textOf("b").replace("ba", "bb"))).toEqual(all);
    for (const name of readdirSync(join(cwd, "work/cells")))
      truncateSync(join(cwd, "work/cells", name), 60);
    expect(measure(cwd, flags).fresh).toEqual(all);
  });

  it("does not compare packs of different spaces", () => {
    const cwd = experiment();
    writeFileSync(join(cwd, "packs/bb.pack"), axisPack("bb", wordsOf("b"), "other"));
    expect(measure(cwd, "--systems clsts").cells[0].notMeasured).toContain("(axes; other)");
  });

  it.each([
    ["--systems bert", 'no system "bert"'],
    ["--sets talks", "Choose from toy"],
    ["--languages aa", "Name both"],
    ["--queries clsts=3", "cannot be sampled"],
    ["--models nowhere", "no such folder"],
    ["--data raw", "no sets"],
    ["--work flat.mjs", "Choose another with --work"],
  ])("refuses %s", (flags, message) => {
    expect(run(experiment(), flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
