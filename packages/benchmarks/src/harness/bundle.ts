import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsup";
import { inRepository } from "../repository.js";

/** Bundles a script of programs/ into `folder`, so that it is timed as built code and not under tsx. */
export async function bundleProgram(name: string, folder: string): Promise<string> {
  await build({
    entry: { [name]: inRepository(`packages/benchmarks/src/programs/${name}.ts`) },
    tsconfig: inRepository("tsconfig.json"),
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
