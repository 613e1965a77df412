import { copyFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { buildCommandLine } from "./scripts/bundle/command-line.js";
import { languagesApart } from "./scripts/bundle/languages-apart.js";
import { workerEntries } from "./tsup.package.js";

const packages = readdirSync("packages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `packages/${entry.name}`);
const languages = packages.filter((name) => name.startsWith("packages/lang-"));

const PUBLIC = {
  index: "src/index.ts",
  node: "src/node/index.ts",
  scorers: "src/scorers/index.ts",
};

/** A language package finds its pack at `../XX.pack`, which from dist/lib is in dist. */
function copyPacks(): void {
  for (const folder of languages) {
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
  const workers = [".", ...packages]
    // The command line has a bundle of its own.
    .filter((folder) => folder !== "packages/cli")
    .flatMap((folder) => Object.entries(workerEntries(folder)));
  const entry = {
    ...PUBLIC,
    threads: "src/node/threads.ts",
    "no-pack": "src/no-pack.ts",
    ...Object.fromEntries(workers),
    ...Object.fromEntries(languages.map((path) => [basename(path), `${path}/src/index.js`])),
  };
  return {
    // --dts-only overrides `dts`, and would start a compiler for every entry.
    entry: typesOnly ? PUBLIC : entry,
    dts: dts !== false && { entry: PUBLIC, only: typesOnly },
    esbuildPlugins: [languagesApart],
    outDir,
    format: "esm",
    target: "es2023",
    splitting: true,
    removeNodeProtocol: false,
    clean: !typesOnly,
    async onSuccess() {
      copyPacks();
      await buildCommandLine(outDir);
    },
  };
});
