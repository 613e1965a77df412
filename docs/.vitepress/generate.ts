// Writes the pages that git ignores: copies of the READMEs, and the API reference.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Application, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { codeOfExample } from "./example-page.js";
import { readmeFolders, root } from "./repository.js";

for (const folder of ["packages", "examples"]) {
  rmSync(join(root, "docs", folder), { recursive: true, force: true });
}
for (const folder of readmeFolders) {
  const page = join(root, "docs", folder, "index.md");
  cpSync(join(root, folder, "README.md"), page);
  if (folder.startsWith("examples/")) appendFileSync(page, codeOfExample(folder));
}

/** The source file of each entry point that a library exports. */
function entryPoints(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  if (manifest.private) return [];
  return Object.keys(manifest.exports ?? {})
    .map((subpath) => join(root, folder, "src", subpath, "index.ts"))
    .filter((path) => existsSync(path));
}

const libraries = readmeFolders.filter((folder) => /^packages\/(?!lang-|cli$)/.test(folder));
const options: TypeDocOptions & PluginOptions = {
  name: "API reference",
  entryPoints: [".", ...libraries].flatMap(entryPoints),
  tsconfig: join(root, "tsconfig.json"),
  plugin: ["typedoc-plugin-markdown"],
  out: join(root, "docs/api"),
  // In the order given, so that `clsts` comes first.
  sortEntryPoints: false,
  readme: "none",
  logLevel: "Error",
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  router: "module",
  entryFileName: "index",
  flattenOutputFiles: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  // Where two names have one slug, such as `Index.entries` and `IndexEntries`, a heading's is wrong.
  useHTMLAnchors: true,
  sanitizeComments: true,
  useHTMLEncodedBrackets: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideInherited: true, hideOverrides: true, hideSources: true },
};
const typedoc = await Application.bootstrapWithPlugins(options);
const project = await typedoc.convert();
if (project === undefined) throw new Error("typedoc could not read the sources.");
for (const module of project.children ?? []) {
  module.name = module.name
    .replace(/^src\b/, "clsts")
    .replace(/^packages\/(.+?)\/src/, "@clsts/$1");
}
await typedoc.generateOutputs(project);
if (typedoc.logger.hasErrors()) process.exitCode = 1;
