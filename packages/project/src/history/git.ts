import { existsSync } from "node:fs";
import { posix } from "node:path";

/** An absolute folder and those above it, as far as the top of its repository if it is in one. */
export function foldersUpFrom(folder: string): string[] {
  const parent = posix.dirname(folder);
  const isTop = parent === folder || parent === "." || existsSync(`${folder}/.git`);
  return isTop ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** What git prints when it is run in a folder. */
export async function git(folder: string, ...args: string[]): Promise<Buffer> {
  const { execFile } = await import("node:child_process");
  // A repository's own settings could name a program as its monitor.
  const command = ["-c", "core.fsmonitor=false", "--no-optional-locks", ...args];
  const options = { cwd: folder, encoding: "buffer", maxBuffer: Infinity } as const;
  return new Promise((resolve, reject) => {
    execFile("git", command, options, (error, output) => (error ? reject(error) : resolve(output)));
  });
}

/** The fields of an output that `-z` has separated. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split("\0").slice(0, -1);
}

/** The files that git tracks in and below a folder, by their paths from there. */
export async function trackedFiles(folder: string): Promise<string[]> {
  return fieldsOf(await git(folder, "ls-files", "-z"));
}
