import { defineConfig } from "vitest/config";
import unit from "../vitest.config.js";

/** Checks of the built package that need more than a clone: a browser, or evaluation data. */
export default defineConfig({
  resolve: unit.resolve,
  test: { include: [".ci/*.test.ts"], testTimeout: 180_000, fileParallelism: false },
});
