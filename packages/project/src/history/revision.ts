import { existsSync, realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { codeOf } from "@clsts/errors";
import type { Source } from "@clsts/formats";
import { refusal } from "../refusal.js";
import { fieldsOf, git, trackedFiles } from "./git.js";

/** The working tree, compared with an earlier commit. */
export interface Revision {
  /** Whether a file is new, deleted or edited. A move alone is no change, but may be reported as one. */
  hasChanged(file: string): boolean;
  /** The file as it was, also under an earlier name. `undefined` if it is new. */
  open(file: string): Promise<Source | undefined>;
}

/**
 * The commit where the history of `folder` left `ref`, so that what `ref` gained since is no change.
 *
 * @throws `CLSTS_INVALID_OPTION` outside a repository, and for a ref that the clone lacks.
 */
export async function openRevision(folder: string, ref: string): Promise<Revision> {
  const line = async (...args: string[]) => String(await git(folder, ...args)).replace(/\n$/, "");
  const top = await line("rev-parse", "--show-toplevel").catch((error: unknown) => {
    const cause = codeOf(error) === "ENOENT" ? "git is not installed" : `${folder} is not in one`;
    throw refusal(`--since needs a git repository, but ${cause}.`);
  });
  async function refuse(problem: string): Promise<never> {
    const isShallow = (await line("rev-parse", "--is-shallow-repository")) === "true";
    const remedy = isShallow
      ? "The clone is shallow: run git fetch --unshallow, or check out with fetch-depth: 0."
      : "Give a branch, a tag or a commit, such as origin/main.";
    throw refusal(`${problem} ${remedy}`);
  }
  const commit = await line("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`).catch(
    () => refuse(`Git knows no commit "${ref}".`),
  );
  const base = await line("merge-base", commit, "HEAD").catch(() =>
    refuse(`"${ref}" and HEAD have no commit in common.`),
  );
  const tracked = new Set(await trackedFiles(top));
  const earlier = earlierNames(
    fieldsOf(await git(top, "diff", "--name-status", "--find-renames", "-z", base, "--")),
  );
  const pathOf = (file: string) =>
    relative(top, existsSync(file) ? realpathSync(file) : file).replaceAll(sep, "/");

  return {
    hasChanged: (file) =>
      earlier.has(pathOf(file)) || (!tracked.has(pathOf(file)) && existsSync(file)),
    async open(file) {
      const path = pathOf(file);
      const name = earlier.has(path) ? earlier.get(path) : tracked.has(path) ? path : undefined;
      if (name === undefined) return undefined;
      return { name: file, bytes: [await git(top, "cat-file", "blob", `${base}:${name}`)] };
    },
  };
}

/** For each path that changed, the one that it had, or `undefined` if it was added. */
function earlierNames(fields: string[]): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (let at = 0; at < fields.length; ) {
    const [status, before] = [fields[at++], fields[at++]];
    if (status.startsWith("R")) names.set(fields[at++], before);
    else names.set(before, status === "A" ? undefined : before);
  }
  return names;
}
