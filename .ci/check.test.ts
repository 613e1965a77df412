import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readParallel } from "../packages/benchmarks/src/checking/sets.js";
import { measureCheck, swapTargets } from "../packages/benchmarks/src/checking/swaps.js";
import { data } from "./evaluate.js";

const SEED = 1;

describe.skipIf(!existsSync(data))("check on NTREX with 5% of the targets swapped", () => {
  describe.each(["de", "es", "fi", "ru"])("in %s", (language) => {
    it.each(["far", "neighbours"] as const)("finds %s swaps with few alarms", async (distance) => {
      const path = (name: string) => join(data, "retrieval/ntrex", `${name}.txt`);
      const entries = readParallel(path("en"), path(language));
      const rates = await measureCheck(entries, swapTargets(entries, distance, SEED), language);
      expect(rates.recall).toBeGreaterThanOrEqual(0.9);
      expect(rates.meaningAlarms).toBeLessThanOrEqual(0.01);
      expect(rates.anyAlarms).toBeLessThanOrEqual(0.03);
    });
  });
});
