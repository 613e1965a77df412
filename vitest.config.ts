import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      {
        find: /^@clsts\/([^/]+)\/(node|shards|conformance)$/,
        replacement: `${packages}/$1/src/$2/index.ts`,
      },
      { find: /^@clsts\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 60_000,
  },
});
