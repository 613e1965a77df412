import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";

/** The entry points that a package may have, by output name. */
const ENTRIES = {
  index: "src/index.ts",
  node: "src/node/index.ts",
  conformance: "src/conformance/index.ts",
  internal: "src/internal.ts",
  "node-internal": "src/node/internal.ts",
};

/** The worker scripts of the package in `folder`, by output name. They are loaded by URL, so each is an entry. */
export function workerEntries(folder: string): Record<string, string> {
  const source = `${folder}/src/node`;
  const files = existsSync(source) ? readdirSync(source) : [];
  const workers = files.filter((file) => file.endsWith("-worker.ts"));
  return Object.fromEntries(workers.map((file) => [basename(file, ".ts"), `${source}/${file}`]));
}

/** The build of every scoped package, run from that package's folder. */
export default defineConfig(() => {
  const entry = Object.fromEntries(Object.entries(ENTRIES).filter(([, path]) => existsSync(path)));
  return {
    entry: {
      ...entry,
      ...(existsSync("src/bin.ts") && { bin: "src/bin.ts" }),
      ...workerEntries("."),
    },
    dts: { entry },
    format: "esm",
    target: "es2023",
    removeNodeProtocol: false,
    clean: true,
  };
});
