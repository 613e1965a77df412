import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";

/** The worker scripts of the package in `folder`, by output name. They are loaded by URL, so each is an entry. */
export function workerEntries(folder: string): Record<string, string> {
  const source = `${folder}/src/node`;
  const files = existsSync(source) ? readdirSync(source) : [];
  const workers = files.filter((file) => file.endsWith("-worker.ts"));
  return Object.fromEntries(workers.map((file) => [basename(file, ".ts"), `${source}/${file}`]));
}

/** The build of every scoped package, run from that package's folder. */
export default defineConfig(() => {
  const entry = {
    index: "src/index.ts",
    ...(existsSync("src/node/index.ts") && { node: "src/node/index.ts" }),
    ...(existsSync("src/shards/index.ts") && { shards: "src/shards/index.ts" }),
    ...(existsSync("src/conformance/index.ts") && { conformance: "src/conformance/index.ts" }),
  };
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
