import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findingsOf, isOfMeaning } from "../packages/benchmarks/src/checking/findings.js";
import { measurePlanted } from "../packages/benchmarks/src/checking/planted.js";
import { PLANTED_LANGUAGES, projectCatalogues } from "../packages/benchmarks/src/checking/sets.js";
import { data } from "./evaluate.js";

describe.skipIf(!existsSync(data))("check's findings of meaning in real projects", () => {
  it.each(projectCatalogues(data))("are rare in $name as it is", async ({ read }) => {
    let [count, flagged] = [0, 0];
    for (const language of [...PLANTED_LANGUAGES, "pl", "uk", "zh"]) {
      const entries = (await read(language)).filter(({ target }) => target);
      count += entries.length;
      flagged += (await findingsOf(entries, language)).filter(isOfMeaning).length;
    }
    expect(flagged / count).toBeLessThanOrEqual(0.005);
  });

  it("include most of the faults that are planted in six languages", async () => {
    const tallies = await measurePlanted(projectCatalogues(data), PLANTED_LANGUAGES);
    console.log(tallies);
    const least = { negation: 0.65, opposite: 0.55, unit: 0.8, sentence: 0.75, swap: 0.6 };
    for (const [damage, share] of Object.entries(least)) {
      const { entries, flagged } = tallies.get(damage);
      expect(entries, damage).toBeGreaterThan(40);
      expect.soft(flagged / entries, damage).toBeGreaterThanOrEqual(share);
    }
  });
});
