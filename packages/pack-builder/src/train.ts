import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildError } from "./errors.js";
import { CREATE_ENVIRONMENT } from "./fetch.js";
import type { Folders } from "./folders.js";
import { run } from "./run.js";

const SCRIPT = fileURLToPath(new URL("../python/build.py", import.meta.url));
const REQUIREMENTS = ["python=3.11", "pytorch-cpu", "sentence-transformers", "scipy"];

/** Turns the gathered files into those in `trained`, with the given Python or one of its own. */
export async function train({ cache, work }: Folders, python?: string): Promise<void> {
  if (!existsSync(join(work, "english.txt"))) {
    const message = `${work} lacks the gathered sources. Run "npm run packs -- gather" first.`;
    throw buildError("CLSTS_INVALID_WORK", message);
  }
  // Settings made for another build of OpenBLAS may not suit the one that this Python loads.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  await run(python ?? (await installPython(cache)), [SCRIPT, work], { env });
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
