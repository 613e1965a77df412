import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inputError } from "@clsts/errors";

/** A plugin is a file, a package's folder, or a package installed where the user is. */
export async function pluginUrl(module: string): Promise<string> {
  if (module.startsWith("file:")) return module;
  const isLocal = existsSync(module);
  const url = isLocal
    ? ((await entryOfFolder(module)) ?? asRequired(resolve(module)))
    : ((await asImported(module, ".")) ?? asRequired(module));
  if (url) return url;
  const message = `The plugin ${module} is neither a file nor an installed package. Give the path of its module.`;
  throw inputError("CLSTS_INVALID_PLUGIN", message);
}

/** A path bypasses a package's `exports`, but the package can import itself by name. */
async function entryOfFolder(path: string): Promise<string | undefined> {
  if (!statSync(path).isDirectory()) return undefined;
  try {
    const { name, exports } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
    return exports ? await asImported(name, path) : undefined;
  } catch {
    return undefined;
  }
}

/** Node's own `import.meta.resolve` cannot start from another folder without a flag. */
async function asImported(specifier: string, folder: string): Promise<string | undefined> {
  const { moduleResolve } = await import("import-meta-resolve");
  try {
    const url = moduleResolve(specifier, pathToFileURL(resolve(folder, "package.json")));
    return url.protocol === "file:" ? url.href : undefined;
  } catch {
    return undefined;
  }
}

function asRequired(specifier: string): string | undefined {
  // An import would load Node's ES module loader in every run.
  const { createRequire } = process.getBuiltinModule("node:module");
  try {
    return pathToFileURL(createRequire(resolve("package.json")).resolve(specifier)).href;
  } catch {
    return undefined;
  }
}
