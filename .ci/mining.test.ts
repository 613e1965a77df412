import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { lines, records } from "../test/samples.js";
import { data } from "./evaluate.js";

const PARALLEL = 500;
const SIDE = 2750;

function read(language: string, side: string): string[] {
  return readFileSync(`${data}/retrieval/ted/${language}-en.${side}`, "utf8").trimEnd().split("\n");
}

describe.skipIf(!existsSync(data))("mining 500 pairs from 2,750 TED lines a side", () => {
  it.each([
    ["de", 0.85],
    ["fi", 0.75],
  ])("reaches its F1 for %s", (language, floor) => {
    const [foreign, english] = [language, "en"].map((side) => read(language, side));
    const cwd = temporaryFolder({
      "a.txt": lines(foreign.slice(0, SIDE)),
      "b.txt": lines([...english.slice(0, PARALLEL), ...english.slice(SIDE)]),
    });
    const pairs = records(["mine", "a.txt", "b.txt"], { cwd });
    const right = pairs.filter(({ source, target }) => source === target && source <= PARALLEL);
    const f1 = (2 * right.length) / (pairs.length + PARALLEL);
    const [precision, recall] = [right.length / pairs.length, right.length / PARALLEL];
    console.log(language, { precision, recall, f1 });
    expect(f1).toBeGreaterThanOrEqual(floor);
  });

  it("finds next to nothing once those pairs are taken out", () => {
    const cwd = temporaryFolder({
      "a.txt": lines(read("de", "de").slice(PARALLEL, SIDE)),
      "b.txt": lines(read("de", "en").slice(SIDE)),
    });
    const { status, stdout } = clsts(["mine", "a.txt", "b.txt", "--format", "jsonl"], { cwd });
    const found = stdout.split("\n").length - 1;
    console.log("none parallel", { found });
    expect(status).toBe(0);
    expect(found).toBeLessThan(0.01 * (SIDE - PARALLEL));
  });
});
