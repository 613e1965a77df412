import { copyFileSync, readdirSync } from "node:fs";
import { defineConfig } from "tsup";
import { buildCli } from "./tsup.cli.js";
import { workerEntries } from "./tsup.package.js";

const packages = readdirSync("packages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `packages/${entry.name}`);

/** A language package finds its pack at `../XX.pack`, which from dist/lib is in dist. */
function copyPacks(): void {
  for (const folder of packages.filter((name) => name.startsWith("packages/lang-"))) {
    for (const pack of readdirSync(folder).filter((file) => file.endsWith(".pack"))) {
      copyFileSync(`${folder}/${pack}`, `dist/${pack}`);
    }
  }
}

/**
 * The root package bundles the scoped packages' sources, through the paths in tsconfig.json.
 * It thus has no `workspace:` dependency, and npm can install it straight from git.
 */
export default defineConfig(({ dts, outDir = "dist/lib" }) => {
  const typesOnly = typeof dts === "object" && dts.only === true;
  const workers = packages.flatMap((folder) => Object.entries(workerEntries(folder)));
  return {
    entry: { index: "src/index.ts", bin: "src/bin.ts", ...Object.fromEntries(workers) },
    dts: dts !== false && { entry: "src/index.ts", only: typesOnly },
    outDir,
    format: "esm",
    target: "es2023",
    splitting: true,
    removeNodeProtocol: false,
    clean: !typesOnly,
    async onSuccess() {
      copyPacks();
      await buildCli(outDir);
    },
  };
});
