import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { outputOf, run } from "./run.js";

/** The arguments of micromamba that make an environment from conda-forge alone. */
export const CREATE_ENVIRONMENT = [
  "create",
  "--yes",
  "--quiet",
  "--override-channels",
  "-c",
  "conda-forge",
];

/** Unpacks a conda-forge package, without its dependencies, and returns its folder. */
export function fetchCondaPackage(cache: string, name: string, version: string): Promise<string> {
  return once(join(cache, `${name}-${version}`), async (folder) => {
    const target = ["--prefix", folder, `${name}=${version}`];
    await run("micromamba", [...CREATE_ENVIRONMENT, "--no-deps", ...target], { cwd: cache });
  });
}

/** Unpacks a Debian package, without installing it, and returns its folder. */
export function fetchDebianPackage(cache: string, name: string): Promise<string> {
  return once(join(cache, name), async (folder) => {
    await mkdir(folder);
    await run("apt-get", ["download", name], { cwd: folder });
    const [archive] = await readdir(folder);
    await run("dpkg-deb", ["--extract", archive, "."], { cwd: folder });
    await rm(join(folder, archive));
  });
}

/** The names of Debian's packages that begin with a prefix. */
export async function findDebianPackages(prefix: string): Promise<string[]> {
  return (await outputOf("apt-cache", ["pkgnames", prefix])).split("\n").filter(Boolean).sort();
}

/** The folder gets its name only when it is full, so an interrupted download is made again. */
async function once(folder: string, fill: (partial: string) => Promise<void>): Promise<string> {
  if (existsSync(folder)) return folder;
  const partial = `${folder}.partial`;
  await mkdir(join(folder, ".."), { recursive: true });
  await rm(partial, { recursive: true, force: true });
  await fill(partial);
  await rename(partial, folder);
  return folder;
}
