// Node 20 takes longer to start its loader of ES modules than clsts takes to score a pair. So the
// command line is CommonJS, which of our bundlers only Rolldown can split.
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build, type Plugin } from "rolldown";
import manifest from "../../package.json" with { type: "json" };
import { binariesApart, packsBeside, profilesApart } from "./data-apart.js";
import { onDemand, seldomCalled } from "./on-demand.js";
import { patternsAtRunTime } from "./patterns-at-run-time.js";

/** Every run needs commander. The other dependencies stay outside, and load when they are used. */
const EXTERNAL = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
  (name) => name !== "commander",
);

/** These run from the command line's own parts, which load much sooner than the library's. */
const WORKERS = [
  "packages/cli/src/node/index-worker.ts",
  "packages/cli/src/node/score-worker.ts",
  "packages/cli/src/node/judge-worker.ts",
  "packages/cli/src/node/corpus-worker.ts",
  "packages/search/src/node/search-worker.ts",
];

/** The cache, which Node has from version 22, serves only the files that are loaded after this one. */
const LAUNCHER = `#!/usr/bin/env node
module.constructor.enableCompileCache?.();
require("./cli.cjs").run();
`;

/** Writes `bin.cjs` to `folder`, and beside it the parts that it loads. */
export async function buildCommandLine(folder: string): Promise<void> {
  const licence = readFileSync("node_modules/commander/LICENSE", "utf8");
  await build({
    input: {
      cli: "packages/cli/src/run.ts",
      ...Object.fromEntries(WORKERS.map((path) => [basename(path, ".ts"), `\0${path}`])),
    },
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    tsconfig: "tsconfig.json",
    external: (id) => EXTERNAL.some((name) => `${id}/`.startsWith(`${name}/`)),
    transform: { target: "es2023" },
    // It would repeat long strings wherever they are named.
    optimization: { inlineConst: false },
    plugins: [
      profilesApart,
      binariesApart,
      packsBeside,
      patternsAtRunTime,
      onDemand,
      leanCommander,
      ownWorkers,
    ],
    output: {
      dir: folder,
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "cli-[name]-[hash].cjs",
      strict: true,
      // A file costs as much to load as 10 kB of code, so what every run needs is in one.
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          ...seldomCalled,
          { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("-worker.ts") },
        ],
      },
      // Functions keep their names, for stack traces and profiles.
      minify: {
        // It would move a function that has one caller into that caller. It is then made anew at each
        // call, and V8 has to optimise it again after every full collection.
        compress: false,
        mangle: { keepNames: true },
        // V8 reads ASCII faster.
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      postFooter: ({ name }) => (name === "cli" ? `/* Includes commander.\n${licence}*/` : ""),
    },
  });
  writeFileSync(join(folder, "bin.cjs"), LAUNCHER, { mode: 0o755 });
  // The path that the benchmarks take, for any version of clsts. Links on Windows need privileges.
  rmSync(join(folder, "bin.js"), { force: true });
  if (process.platform !== "win32") symlinkSync("bin.cjs", join(folder, "bin.js"));
}

/** A worker's entry only imports its script, whose code would otherwise count as needed by every run. */
const ownWorkers: Plugin = {
  name: "own-workers",
  resolveId: { filter: { id: /-worker\.ts$/ }, handler: (id) => ({ id, moduleSideEffects: true }) },
  load: {
    filter: { id: /^\0.*-worker\.ts$/ },
    handler: (id) => `import(${JSON.stringify(resolve(id.slice(1)))});`,
  },
  transform: {
    filter: { code: "-worker.js" },
    handler: (code) =>
      WORKERS.map((path) => basename(path, ".ts")).reduce(
        (changed, name) => changed.replaceAll(`"./${name}.js"`, `"./${name}.cjs"`),
        code,
      ),
  },
};

/**
 * Commander loads Node's sockets for subcommands that are programs, and we have none. It also asks for
 * `process` as a module, which makes Node read every one of its lazy properties.
 */
const leanCommander: Plugin = {
  name: "lean-commander",
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) =>
      code
        .replace("require('node:child_process')", "undefined")
        .replace("require('node:process')", "globalThis.process"),
  },
};
