import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { lines, records } from "./samples.js";

const WORDS = ["words", "--pairs", "-", "--from", "en", "--to", "es"];
const pair = "The black cat sleeps .\tEl gato negro duerme .";
const LINKS = "0-0 1-2 2-1 3-3";

const pharaoh = (rows: string[], ...flags: string[]) =>
  clsts([...WORDS, "--format", "pharaoh", ...flags], { input: lines(rows) }).stdout;

describe("words", () => {
  it("detects the languages and shows each word beside its partners", () => {
    const { stdout, stderr } = clsts(["words", "--pairs", "-"], { input: pair });
    expect(stdout).toMatch(/^ +black +negro\n +cat +gato$/m);
    expect(stderr).toBe("");
  });

  it("counts and links punctuation only with --tokenized", () => {
    expect(pharaoh([pair])).toBe(`${LINKS}\n`);
    expect(pharaoh([pair], "--tokenized")).toBe(`${LINKS} 4-4\n`);
  });

  it("keeps Pharaoh lines in step with empty cells and blank rows", () => {
    const rows = [pair, "Hello\t", "", "\t", ",\t,", pair];
    expect(pharaoh(rows)).toBe(lines([LINKS, "", "", "", "", LINKS]));
  });

  it("gives no Pharaoh line for a title or a header", () => {
    expect(pharaoh(["My corpus", "", pair, pair])).toBe(lines([LINKS, LINKS]));
    expect(pharaoh(["en\tes", "", pair, pair])).toBe(lines([LINKS, LINKS]));
  });

  it("reads the notation of fast_align, in which a quote is a token", () => {
    const rows = ['" cat , dog ||| " gato , perro', "cat |||", "dog ||| perro"];
    expect(pharaoh(rows, "--tokenized")).toBe(lines(["0-0 1-1 2-2 3-3", "", "0-0"]));
  });

  it("neither unquotes fast_align's lines nor takes one for a header", () => {
    expect(pharaoh(['" cat " ||| " gato "'], "--tokenized")).toBe("0-0 1-1 2-2\n");
    const rows = ["text ||| texto", " ||| ", "cat ||| gato ||| 0-0", "dog ||| perro"];
    expect(pharaoh(rows)).toBe(lines(["0-0", "", "0-0", "0-0"]));
  });

  it("names a line that lacks fast_align's bars", () => {
    const { status, stderr } = clsts(WORDS, { input: lines(["Animals", "cat ||| gato"]) });
    expect(status).toBe(2);
    expect(stderr).toContain("line 1: there is no |||");
  });

  it("gives texts, positions and offsets in code points as JSONL", () => {
    expect(records(WORDS, { input: "\n🐈 cat\tgato\n" })).toEqual([
      {
        line: 2,
        source: "🐈 cat",
        target: "gato",
        links: [
          {
            source: { index: 0, text: "cat", offset: 2, length: 3 },
            target: { index: 0, text: "gato", offset: 0, length: 4 },
            similarity: expect.closeTo(0.9, 0),
          },
        ],
      },
    ]);
  });

  it("keeps formulas and terminal escapes as text", () => {
    const input = "=SUM(A1) \u001b[2J\t=SUM(A1) \u001b[2J\n";
    const [tsv, text] = ["tsv", "text"].map(
      (format) => clsts([...WORDS, "--tokenized", "--format", format], { input }).stdout,
    );
    expect(tsv).toContain("1\t0\t0\t'=SUM(A1)\t'=SUM(A1)\t");
    expect(tsv + text).not.toContain("\u001b");
  });

  it("takes the format from --out, and never replaces its input", () => {
    const cwd = temporaryFolder({ "pairs.tsv": pair });
    const write = (out: string) => clsts(["words", "--pairs", "pairs.tsv", "--out", out], { cwd });
    write("links.pharaoh");
    expect(readFileSync(join(cwd, "links.pharaoh"), "utf8")).toBe(`${LINKS}\n`);
    expect(write("pairs.tsv").status).toBe(2);
    expect(readFileSync(join(cwd, "pairs.tsv"), "utf8")).toBe(pair);
  });

  it("keeps the row of a text that is too long", () => {
    const { stdout, stderr } = clsts([...WORDS, "--format", "pharaoh"], {
      input: lines([pair, `${"cat ".repeat(4001)}\tgato`]),
    });
    expect(stdout).toMatch(/^0-0.*\n\n$/);
    expect(stderr).toMatch(/line 2: skipped\. A text has 4001 words/);
  });
});
