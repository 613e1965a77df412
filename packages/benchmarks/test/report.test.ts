import { expect, it } from "vitest";
import { report } from "../src/report.js";

function entry(name: string, times: number[]) {
  const runs = times.map((seconds) => ({ seconds, peakBytes: seconds * 1e6, quality: 0.5 }));
  return { name, runs };
}

it("reports the median of each round's ratio, with its range and the highest memory", () => {
  const table = report([entry("ours", [1, 2, 4]), entry("theirs", [5, 4, 12])], "P@1");
  expect(table).toContain("| theirs | 5.00 (4.00–12.00) | 3.00 (2.00–5.00) | 12 | 50.0 |");
});
