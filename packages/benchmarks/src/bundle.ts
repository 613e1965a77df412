import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";

/** Bundles a script of programs/ into `folder`, so that it is timed as built code and not under tsx. */
export async function bundleProgram(name: string, folder: string): Promise<string> {
  await build({
    entry: { [name]: fileURLToPath(new URL(`programs/${name}.ts`, import.meta.url)) },
    tsconfig: fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
    outDir: folder,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "es2023",
    splitting: false,
    noExternal: [/./],
    config: false,
    silent: true,
  });
  return join(folder, `${name}.mjs`);
}
