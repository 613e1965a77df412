import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { inRepository } from "../repository.js";

/** The commit of the first release. */
export const RELEASE = "4617d03";

/** The path of that commit's command line, which is built once from the repository's history. */
export function provideRelease(cache: string): string {
  const folder = join(cache, `clsts-${RELEASE}`);
  const cli = join(folder, "dist/lib/bin.js");
  if (existsSync(cli)) return cli;
  console.error(`Building commit ${RELEASE} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("git", ["archive", RELEASE], {
    cwd: inRepository("."),
    maxBuffer: Infinity,
  });
  execFileSync("tar", ["-xf", "-"], { cwd: folder, input: archive });
  execFileSync(process.execPath, ["scripts/set-up.js"], {
    cwd: folder,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  return cli;
}
