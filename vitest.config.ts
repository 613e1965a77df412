import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/source-aliases.js";

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 60_000,
    // By default one core is left free, which on two cores means one file at a time.
    maxWorkers: "100%",
  },
});
