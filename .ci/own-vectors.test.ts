import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packUrl as english } from "@clsts/lang-en";
import { packUrl as spanish } from "@clsts/lang-es";
import { fitMapping, writeMapping } from "@clsts/mapping";
import { packToTable, parsePack, VectorTable, writePack } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { lines } from "../test/samples.js";

const WORDS = 3000;
const packs = { es: parsePack(readFileSync(spanish)), en: parsePack(readFileSync(english)) };
const [es, en] = [packs.es, packs.en].map((pack) => packToTable(pack, { limit: WORDS }));
const pair = ["El perro quiere agua", "The dog wants water"];

/** The same words in another space: a rotation that moves each dimension one place on. */
function rotated({ words, vectors }: VectorTable): VectorTable {
  const { columns, data } = vectors;
  const turned = data.map((_, at) => data[at - (at % columns) + ((at + 1) % columns)]);
  return new VectorTable(words, { ...vectors, data: turned });
}

function asText({ words, dimensions, vectors }: VectorTable): string {
  const row = (at: number) =>
    Array.from(vectors.data.subarray(at * dimensions, (at + 1) * dimensions), (value) =>
      value.toFixed(4),
    );
  return words.map((word, at) => `${word} ${row(at).join(" ")}\n`).join("");
}

const files = {
  "es.vec": asText(es),
  "en.vec": asText(en),
  "turned.vec": asText(rotated(es)),
  "tiny.vec": "perro 1 0\nagua 0 1\n",
};

/** Also holds es.mapping, which carries turned.vec into the space of the packs. */
function folderWithMapping(others = {}): string {
  const pairs = es.words.map((_, row) => ({ source: row, target: row }));
  const options = { method: "least-squares", space: packs.es.space } as const;
  const mapping = writeMapping(fitMapping(rotated(es), es, pairs, options));
  return temporaryFolder({ ...files, ...others, "es.mapping": mapping });
}

function score(cwd: string, flags: string) {
  const { stdout, stderr, status } = clsts(
    // Packs store weights and vector files do not, so the scorer must be one that takes none.
    ["score", ...pair, ...flags.split(" "), "--scorer", "optimal", "--format", "jsonl"],
    { cwd },
  );
  return { score: stdout && JSON.parse(stdout).score, stderr, status };
}

const expected = score(".", "--from es --to en").score;

describe("vector files as --from and --to", () => {
  it("are called source and target, since they state no language", () => {
    const args = ["score", ...pair, "--from", "es.vec", "--to", "en", "--explain"];
    const { stdout } = clsts(args, { cwd: temporaryFolder(files) });
    expect(stdout).toMatch(/known words +source \d+%, en 100%\n\nsource +en +similarity/);
  });

  it.each(["--from es.vec --to en.vec", "--from es.vec --to en", "--from es.vec", "--to en.vec"])(
    "score as their packs do when they are aligned: %s",
    (flags) => {
      expect(score(temporaryFolder(files), flags)).toMatchObject({
        score: expect.closeTo(expected, 3),
        stderr: "",
      });
    },
  );

  it("get a warning when they are not aligned, and an error when their sizes differ", () => {
    const cwd = temporaryFolder(files);
    expect(score(cwd, "--from turned.vec --to en.vec").stderr).toContain(
      "do not seem to be aligned",
    );
    expect(score(cwd, "--from tiny.vec --to en")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("2 and 128 dimensions"),
    });
  });

  it("get the same warning from translate", () => {
    const args = ["translate", "perro", "--from", "turned.vec", "--to", "en.vec"];
    expect(clsts(args, { cwd: temporaryFolder(files) }).stderr).toContain(
      "do not seem to be aligned",
    );
  });

  it("are mapped by the dictionary columns that a header names for their languages", () => {
    const rows = en.words.slice(0, 600).map((word, id) => `${id},${word},${word}x\n`);
    const words = en.words.map((word) => `${word}x`);
    const cwd = temporaryFolder({
      "xh.vec": asText(new VectorTable(words, rotated(en).vectors)),
      "words.csv": `id,English,Xhosa\n${rows.join("")}`,
    });
    const args = "map xh.vec en --dictionary words.csv --language xh --out xh.pack --format jsonl";
    expect(JSON.parse(clsts(args.split(" "), { cwd }).stdout).used).toBe(600);
  });

  it("reach every shipped language through a mapping onto one pack, and no other vectors do", () => {
    const cwd = folderWithMapping();
    expect(score(cwd, "--from turned.vec --mapping es.mapping --to en").score).toBeCloseTo(
      expected,
      2,
    );
    expect(score(cwd, "--from es.vec --mapping es.mapping --to en").stderr).toContain(
      "fitted on other source vectors",
    );
    expect(score(cwd, "--mapping es.mapping").stderr).toContain("--mapping needs --from");
  });
});

describe("a mapping of the user's own vectors", () => {
  const FLAGS = "--from turned.vec --mapping es.mapping --to en --limit 3000 --format jsonl";
  const ENGLISH = [
    "The government wants to build a new school in the city next year.",
    "My mother and my father live in a small house near the sea.",
    "The war ended after three years and the soldiers returned to their country.",
    "The team won the last game of the season with two goals.",
  ];
  const SPANISH = [
    "El gobierno quiere construir una nueva escuela en la ciudad el próximo año.",
    "Mi madre y mi padre viven en una pequeña casa cerca del mar.",
    "La guerra terminó después de tres años y los soldados volvieron a su país.",
    "El equipo ganó el último partido de la temporada con dos goles.",
  ];

  function run(command: string, translations: string[]) {
    const cwd = folderWithMapping({ "a.txt": lines(SPANISH), "b.txt": lines(translations) });
    const { stdout, stderr } = clsts(`${command} a.txt b.txt ${FLAGS}`.split(" "), { cwd });
    expect(stderr).not.toMatch(/^(warning|error)/m);
    return stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  }

  it("lets check judge meaning", () => {
    expect(run("check", ENGLISH)).toEqual([]);
    const changed = ENGLISH.with(1, "Please switch off all electronic devices during takeoff.");
    expect(run("check", changed)).toMatchObject([{ line: 2, problem: "mistranslated" }]);
  });

  it("lets plagiarism find a passage", () => {
    expect(run("plagiarism", ENGLISH)).toMatchObject([{ source: { text: ENGLISH.join("\n") } }]);
  });
});

describe("clsts refit", () => {
  function folderOfOldPacks(): string {
    const cwd = temporaryFolder();
    for (const [language, table] of Object.entries({ es, en })) {
      const options = { language, space: "old", licence: "CC-BY-SA-4.0", sources: [] };
      writeFileSync(join(cwd, `${language}.pack`), writePack(rotated(table), options));
    }
    return cwd;
  }

  it("brings a stranded pack back to its scores", () => {
    const cwd = folderOfOldPacks();
    expect(score(cwd, "--from es.pack --to en").stderr).toContain("clsts refit");
    const { stderr } = clsts(["refit", "es.pack", "--via", "en.pack", "--out", "new.pack"], {
      cwd,
    });
    expect(stderr).toMatch(/2,700 word pairs.*0\.99/);
    expect(score(cwd, "--from new.pack --to en").score).toBeCloseTo(expected, 1);
  });

  it("takes a gzipped pack, and gives what the plain one does", () => {
    const cwd = folderOfOldPacks();
    writeFileSync(join(cwd, "es.pack.gz"), gzipSync(readFileSync(join(cwd, "es.pack"))));
    const [plain, gzipped] = ["es.pack", "es.pack.gz"].map((pack) => {
      clsts(["refit", pack, "--via", "en.pack", "--out", `${pack}.new`], { cwd });
      return readFileSync(join(cwd, `${pack}.new`));
    });
    expect(gzipped.equals(plain)).toBe(true);
  });

  it("says so when a pack is in the space already", () => {
    const { stderr } = clsts(["refit", "es", "--out", "new.pack"], { cwd: temporaryFolder() });
    expect(stderr).toContain("already in the space");
  });

  it("refuses to go by a pack of another space", () => {
    const { status, stderr } = clsts(["refit", "es.pack", "--via", "en", "--out", "new.pack"], {
      cwd: folderOfOldPacks(),
    });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining('Give one of en in "old"'),
    });
  });
});
