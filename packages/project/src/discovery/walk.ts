import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import ignore from "ignore";
import { foldersUpFrom, trackedFiles } from "../history/git.js";

/** Hidden files, and other people's code. */
const FOREIGN = /^(?:\..*|node_modules|bower_components|Pods|Carthage|site-packages)$/;

interface IgnoreFile {
  folder: string;
  rules: ignore.Ignore;
}

/**
 * The files in and below an absolute folder, sorted, without those that git ignores. The ignore
 * files are read here, so they also hold in an export with no repository.
 */
export async function walk(root: string, onWarning?: (message: string) => void): Promise<string[]> {
  const files = new Set<string>();
  function visit(folder: string, inherited: IgnoreFile[]): void {
    const lists = [...inherited, ...ignoreFilesOf(folder)];
    for (const entry of entriesOf(folder, onWarning)) {
      const path = posix.join(folder, entry.name);
      if (FOREIGN.test(entry.name)) continue;
      if (isIgnored(entry.isDirectory() ? `${path}/` : path, lists)) continue;
      if (entry.isDirectory()) visit(path, lists);
      else if (entry.isFile() || isFile(path)) files.add(path);
    }
  }
  const folders = foldersUpFrom(root);
  const isInRepository = existsSync(`${folders.at(-1)}/.git`);
  const above = isInRepository ? folders.slice(1).reverse().flatMap(ignoreFilesOf) : [];
  // Whoever names an ignored folder wants it checked.
  visit(root, isIgnored(`${root}/`, above) ? [] : above);
  // Git ignores no file that it tracks.
  for (const name of isInRepository ? await trackedFiles(root).catch(() => []) : []) {
    const path = posix.join(root, name);
    if (files.has(path) || name.split("/").some((part) => FOREIGN.test(part))) continue;
    if (isFile(path)) files.add(path);
  }
  return [...files].sort();
}

function ignoreFilesOf(folder: string): IgnoreFile[] {
  return [".git/info/exclude", ".gitignore"]
    .map((name) => posix.join(folder, name))
    .filter(isFile)
    .map((path) => ({
      folder,
      rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(
        readFileSync(path, "utf8"),
      ),
    }));
}

/** The nearest file with a rule for the path decides. */
function isIgnored(path: string, lists: IgnoreFile[]): boolean {
  for (const { folder, rules } of lists.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length).replace(/^\//, ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

function entriesOf(folder: string, onWarning?: (message: string) => void) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    onWarning?.(`${folder} cannot be listed, so its files are not checked.`);
    return [];
  }
}

/** Follows a link. A link to a folder is not walked, as in git. */
export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
