import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Bundles a script of programs/ into `folder`, so that it is timed as built code and not under tsx. */
export async function bundleProgram(
  name: string,
  folder: string,
  { searchWorker = false } = {},
): Promise<string> {
  await build({
    entry: {
      [name]: pathOf(`programs/${name}.ts`),
      ...(searchWorker && { "search-worker": pathOf("../../search/src/node/search-worker.ts") }),
    },
    tsconfig: pathOf("../../../tsconfig.json"),
    outDir: folder,
    outExtension: () => ({ js: ".js" }),
    format: "esm",
    target: "es2023",
    splitting: false,
    noExternal: [/./],
    config: false,
    silent: true,
  });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  return join(folder, `${name}.js`);
}
