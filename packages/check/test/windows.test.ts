import { describe, expect, it } from "vitest";
import { checkEntries, type Finding } from "../src/index.js";
import { options, sentence } from "./word-for-word.js";

function entry(index: number, translated = index) {
  return { index, source: sentence("s", index), target: sentence("t", translated) };
}

describe("checkEntries", () => {
  it("places a swap across two blocks, and calls one that is far away mistranslated", async () => {
    const swaps = new Map([
      [1499, 1500],
      [1500, 1499],
      [3, 799],
      [799, 3],
    ]);
    const entries = Array.from({ length: 1600 }, (_, index) => entry(index, swaps.get(index)));
    const found: Finding<ReturnType<typeof entry>>[] = [];
    for await (const finding of checkEntries(entries, options)) {
      if (finding.score !== undefined) found.push(finding);
    }
    expect(found.map((f) => [f.entry.index, f.problem, f.belongsTo?.index])).toEqual([
      [3, "mistranslated", undefined],
      [799, "mistranslated", undefined],
      [1499, "misplaced", 1500],
      [1500, "misplaced", 1499],
    ]);
  });

  it("reports from a stream that never ends", async () => {
    async function* endless() {
      for (let index = 0; ; index++) yield entry(index, index + 1);
    }
    const { value } = await checkEntries(endless(), options).next();
    expect(value).toMatchObject({ entry: { index: 0 }, problem: "misplaced" });
  });

  it("stops when its signal says so", async () => {
    const findings = checkEntries([entry(0)], { ...options, signal: AbortSignal.abort() });
    await expect(findings.next()).rejects.toThrow(/abort/i);
  });
});
