import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { axisPack, english, lines, spanish, swahili } from "./samples.js";

function folderOfFaults(): string {
  const cwd = temporaryFolder({
    "es.txt": lines(spanish),
    "en.txt": lines(english),
    "short.txt": lines(english.slice(1)),
    "sw.txt": swahili,
    "empty.txt": "",
    "gold.tsv": "perro\tdog\t1\ngato\tcat\t2\nsol\tsun\thigh\n",
    "nan.mjs": 'export default { name: "broken", score: () => NaN };',
  });
  const pack = axisPack("it", ["il", "cane", "dorme"]);
  writeFileSync(join(cwd, "it.pack"), pack);
  writeFileSync(join(cwd, "cut.pack"), pack.subarray(0, -20));
  return cwd;
}

describe("bad usage or input", () => {
  it.each<[string, RegExp]>([
    ["search gone.txt en.txt", /gone\.txt: there is no such file/],
    ["search es.txt empty.txt", /empty\.txt is empty/],
    ["search - -", /only once/],
    ["eval sts gold.tsv --samples 1000001", /--samples.*from 0 to 1000000/],
    ["translate --from es --to en --lexicon 9999 --top 9999", /limit of 20000000 translations/],
    ["search es.txt en.txt --top 0", /--top.*whole number from 1/],
    ["search es.txt en.txt --encoding klingon", /"klingon" is not a known encoding/],
    ["search es.txt en.txt --header", /--columns/],
    ["search es.txt en.txt --out ./en.txt", /also an input/],
    ["search es.txt en.txt --out found.csv", /would not hold CSV/],
    ["search sw.txt en.txt", /No pack fits any line of sw\.txt/],
    ["score --pairs es.txt --delimiter tab", /es\.txt, line 1: column 2 is missing/],
    ["score --pairs gold.tsv --columns 1", /two texts/],
    ["score perro", /two texts/],
    ["score perro ", /second text is empty/],
    ["score perro dog --from sw", /no pack for Swahili \(sw\)\. Choose from .*en, es, /],
    ["score perro dog --from spanish", /"spanish" is not a language tag/],
    ["score perro dog --from gone.pack", /gone\.pack: there is no such file/],
    ["score cane dog --from it.pack", /space "axes"/],
    ["score cane cane --from it.pack --out it.pack", /also an input/],
    ["score perro dog --scorer best", /no scorer "best"\. Choose from meaning, weighted/],
    ["score perro dog --scorer-option power=2", /takes no options/],
    ["score perro dog --plugin gone.mjs", /gone\.mjs is neither a file nor an installed package/],
    ["score perro dog --plugin nan.mjs", /"broken" failed: it returned NaN/],
    ["score perro dog --format xml", /text, tsv, jsonl/],
    ["info cut.pack", /cut\.pack.*(truncated|cut short)/],
    ["eval sts gold.tsv", /gold\.tsv, line 3, column 3: "high" is not a number/],
    ["eval retrieval es.txt short.txt", /es\.txt has 3 lines and short\.txt has 2/],
    ["serach", /Did you mean search/],
  ])("`%s` exits with 2 and names the cause", (command, cause) => {
    const { status, stdout, stderr } = clsts(command.split(" "), { cwd: folderOfFaults() });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  });

  it("leaves --out as it was when a late row is broken", () => {
    const cwd = temporaryFolder({
      "pairs.tsv": `${"perro\tdog\n".repeat(20_000)}gato\n`,
      "out.txt": "before",
    });
    const { stderr } = clsts(["score", "--pairs", "pairs.tsv", "--out", "out.txt"], { cwd });
    expect(stderr).toContain("line 20001");
    expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("before");
    expect(readdirSync(cwd)).toHaveLength(2);
  });
});

describe("other failures", () => {
  it.skipIf(!existsSync("/dev/full"))("exit with 3 and one line", () => {
    const { status, stderr } = clsts(["score", "perro", "dog", "--out", "/dev/full"]);
    expect(stderr).toMatch(/^error: .*disk is full.*\n$/);
    expect(status).toBe(3);
  });
});

describe("help", () => {
  it.each(["", "score", "search", "info", "eval", "eval sts", "eval retrieval"])(
    "for `clsts %s` has examples",
    (command) => {
      const { status, stdout } = clsts(`${command} --help`.trim().split(" "));
      expect(stdout).toContain(`Examples:\n  clsts ${command}`);
      expect(status).toBe(0);
    },
  );
});
