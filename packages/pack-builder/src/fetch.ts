import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildError } from "./errors.js";

/** Unpacks a conda-forge package, without its dependencies, and returns its folder. */
export function fetchCondaPackage(cache: string, name: string, version: string): Promise<string> {
  return once(join(cache, `${name}-${version}`), async (folder) => {
    const channel = ["--override-channels", "--channel", "conda-forge"];
    const target = ["--prefix", folder, `${name}=${version}`];
    await run("micromamba", ["create", "--yes", "--no-deps", ...channel, ...target], cache);
  });
}

/** Unpacks a Debian package, without installing it, and returns its folder. */
export function fetchDebianPackage(cache: string, name: string): Promise<string> {
  return once(join(cache, name), async (folder) => {
    await mkdir(folder);
    await run("apt-get", ["download", name], folder);
    const [archive] = await readdir(folder);
    await run("dpkg-deb", ["--extract", archive, "."], folder);
  });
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

async function run(program: string, args: string[], cwd: string): Promise<void> {
  try {
    await promisify(execFile)(program, args, { cwd });
  } catch (error) {
    const { code, stderr } = Object(error);
    const message =
      code === "ENOENT"
        ? `Fetching the packs' sources needs ${program}. Install it and put it on PATH.`
        : `"${program} ${args.join(" ")}" failed. Check the recipe and the network.\n${stderr}`;
    throw buildError("CLSTS_FETCH_FAILED", message, error);
  }
}
