import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import { inRepository } from "../repository.js";

/** By their names on conda-forge and PyPI. Changing the list installs them again. */
const PEERS = ["numpy", "scipy", "pot", "gensim"];

export const ONE_BLAS_THREAD = {
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
};

export function pythonScript(name: string): string {
  return inRepository(`packages/benchmarks/python/${name}`);
}

/**
 * A Python for the peers. conda-forge's, installed into `prefix`, is preferred to the system's,
 * whose numpy may be linked to a slow reference BLAS.
 */
export function providePython(prefix: string): string {
  const python = join(prefix, "bin", "python");
  const stamp = join(prefix, "peers.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === PEERS.join(" ")) return python;
  if (spawnSync("micromamba", ["--version"]).error) return "python3";

  console.error(`Installing ${PEERS.join(", ")} into ${prefix}…`);
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
  const { status } = spawnSync("micromamba", [...args, "python=3.11", ...PEERS], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) throw benchmarkError("micromamba failed. Pass --python PATH to do without it.");
  writeFileSync(stamp, PEERS.join(" "));
  return python;
}

/** The peers' versions, for the record. Throws if `python` lacks one. */
export function describePeers(python: string, peers = PEERS): string {
  const program = [
    "import sys, importlib.metadata as packages",
    "print(*(f'{name} {packages.version(name)}' for name in sys.argv[1:]), sep=', ')",
  ].join("\n");
  const { status, stdout } = spawnSync(python, ["-c", program, ...peers], { encoding: "utf8" });
  if (status === 0) return stdout.trim();
  throw benchmarkError(
    `${python} is not a Python with ${peers.join(", ")}. ` +
      "Pass --python with one that is, or install micromamba and leave --python out.",
  );
}
