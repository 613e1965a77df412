import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";
import { records } from "./samples.js";

/** The plugin scores the rated pairs 1, 2 and 3, and Pearson of that and (1, 3, 2) is 0.5. */
const files = {
  "length.mjs": 'export default { name: "length", score: (a, b) => b.words.length };',
  "input.txt": "uno\ta\nuno\ta b c d\nuno\ta b\nuno\ta b c\n",
  "gold.txt": "1\n\n3\n2\n",
};
const command = ["eval", "sts", "input.txt", "gold.txt", "--plugin", "length.mjs"];

describe("eval sts with a gold file", () => {
  it("counts unrated pairs, and gives intervals", () => {
    // Any two of the three points correlate perfectly, one way or the other.
    const [low, high] = [expect.closeTo(-1), expect.closeTo(1)];
    expect(records(command, { cwd: temporaryFolder(files) })).toMatchObject([
      {
        pearson: expect.closeTo(0.5),
        pairs: 3,
        unrated: 1,
        pearsonLow: low,
        pearsonHigh: high,
        spearmanLow: low,
        spearmanHigh: high,
      },
    ]);
  });

  it("plots the pairs, and leaves the intervals out on request", () => {
    const cwd = temporaryFolder(files);
    const { stdout } = clsts([...command, "--plot", "plot.svg", "--samples", "0"], { cwd });
    expect(stdout).toMatch(/^Pearson +0\.500$/m);
    expect(stdout).toMatch(/^unrated +1 more/m);
    const labels = readFileSync(join(cwd, "plot.svg"), "utf8").match(/line \d/g);
    expect(labels).toEqual(["line 1", "line 3", "line 4"]);
  });

  it.each([
    ["1\n2\n3\n", [], "gold.txt ends at line 3"],
    ["2\n2\n\n2\n", [], "gold scores are all 2"],
    ["1\n2\n3\n4\n", ["--plot", "plot.png"], ".svg"],
    ["1\n2\n3\n4\n", ["--plot", "a.svg", "--out", "a.svg"], "one place"],
    ["1\n2\n3\n4\n", ["--out", "gold.txt"], "also an input"],
    ["1\n2\n3\n4\n", ["--columns", "1,2,3"], "--columns 2,3"],
  ])("refuses the gold %j with %j", (gold, flags, message) => {
    const cwd = temporaryFolder({ ...files, "gold.txt": gold });
    expect(clsts([...command, ...flags], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
