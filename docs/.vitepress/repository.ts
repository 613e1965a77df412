import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The folders in and below `parent` that have a README, relative to the root. */
function documented(parent: string): string[] {
  if (!existsSync(join(root, parent))) return [];
  return [parent, ...readdirSync(join(root, parent)).map((name) => `${parent}/${name}`)].filter(
    (folder) => existsSync(join(root, folder, "README.md")),
  );
}

/** The site shows these folders' READMEs, each as the index page of the same folder in docs/. */
export const readmeFolders = ["packages", "examples"].flatMap(documented);
