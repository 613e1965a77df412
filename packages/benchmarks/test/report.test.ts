import { expect, it } from "vitest";
import type { Column } from "../src/harness/benchmark.js";
import { report } from "../src/harness/report.js";

function entry(name: string, times: number[], answers = times.map(() => "1")) {
  const runs = times.map((seconds, round) => ({
    seconds,
    processorSeconds: seconds,
    peakBytes: seconds * 1e6,
    output: { stdout: answers[round], stderr: "" },
  }));
  return { name, runs };
}

const agreement: Column = {
  name: "Agrees",
  of: (output, reference) => (output.stdout === reference.stdout ? "yes" : "no"),
};

it("reports the median of each round's ratio, with its range and the highest memory", () => {
  const table = report([entry("ours", [1, 2, 4]), entry("theirs", [5, 4, 12])], [agreement]);
  expect(table).toContain("| theirs | 5.00 (4.00–12.0) | 3.00 (2.00–5.00) | 12 | yes |");
});

it("shows an answer that is wrong in only one round", () => {
  const entries = [entry("ours", [1, 1, 1]), entry("theirs", [1, 1, 1], ["1", "2", "1"])];
  expect(report(entries, [agreement])).toContain("| yes, no |");
});

it("keeps three digits of a short time", () => {
  expect(report([entry("ours", [0.001234])], [])).toContain("| ours | 0.00123 |");
});
