import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CREATE_ENVIRONMENT } from "./fetch.js";
import { run } from "./run.js";

const REQUIREMENTS = ["python=3.11", "pytorch-cpu", "scipy", "transformers"];

/** Runs one of the scripts in the `python` folder. */
export type RunScript = (script: string, args: string[]) => Promise<void>;

/** Scripts run with the given Python, or with one that is installed in the cache. */
export async function providePython(cache: string, python?: string): Promise<RunScript> {
  const program = python ?? (await installPython(cache));
  // Settings made for another build of OpenBLAS may not suit the one that this Python loads.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return (script, args) => {
    const path = fileURLToPath(new URL(`../python/${script}`, import.meta.url));
    return run(program, ["-W", "ignore", path, ...args], { env });
  };
}

/** An environment holds its own path and cannot be renamed, so a file marks it as whole. */
async function installPython(cache: string): Promise<string> {
  const prefix = join(cache, "python");
  const mark = join(prefix, "installed");
  if (!existsSync(mark)) {
    await mkdir(cache, { recursive: true });
    await rm(prefix, { recursive: true, force: true });
    await run("micromamba", [...CREATE_ENVIRONMENT, "--prefix", prefix, ...REQUIREMENTS], {
      cwd: cache,
    });
    await writeFile(mark, "");
  }
  return join(prefix, "bin", "python");
}
