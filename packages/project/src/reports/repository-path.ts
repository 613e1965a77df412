import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

/** Gives a file's path as a code host knows it: from the repository's root, with forward slashes. */
export function repositoryPaths(root?: string): (file: string) => string {
  const known = new Map<string, string>();
  return (file) => {
    const path =
      known.get(file) ??
      relative(root ?? repositoryOf(dirname(resolve(file))) ?? ".", file).replaceAll(sep, "/");
    known.set(file, path);
    return path;
  };
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
