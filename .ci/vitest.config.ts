import { defineConfig } from "vitest/config";

/** Checks of the built package that need more than a clone: a browser, or evaluation data. */
export default defineConfig({
  test: { include: [".ci/*.test.ts"], testTimeout: 180_000, fileParallelism: false },
});
