import { readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { isFolder } from "@clsts/formats/node/internal";

interface WalkOptions {
  /** Leaves out a file or a whole folder by its name. */
  isIgnored?(name: string): boolean;
  onUnlisted?(folder: string): void;
}

/**
 * All in and below a folder but the folders, in order of name. Links are followed, except to a
 * folder that was seen or that lies above the link, so the walk cannot loop.
 */
export function walkFolder(root: string, options: WalkOptions = {}): Generator<string> {
  const seen = new Set<string>();
  function* walk(folder: string, parent = ""): Generator<string> {
    const real = realpathSync(folder);
    if (seen.has(real) || parent.startsWith(join(real, sep))) return;
    seen.add(real);
    for (const entry of entriesOf(folder, options)) {
      if (options.isIgnored?.(entry.name)) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path)))
        yield* walk(path, real);
      else yield path;
    }
  }
  return walk(root);
}

function entriesOf(folder: string, { onUnlisted }: WalkOptions) {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    onUnlisted?.(folder);
    return [];
  }
}
