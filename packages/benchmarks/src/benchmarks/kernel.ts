import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { benchmarkError } from "../errors.js";
import type { Contest, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { timeRatio } from "../harness/goals.js";
import { largestDifference, timingOf, warm } from "../harness/warm.js";
import { encodeTed } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";

const SIZE = 1024;
const KERNELS = ["similarityTile", "dotProducts"];
const PEER = "OpenBLAS sgemm";

function findChromium(): { path: string; version: string } {
  const found = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();
  const path = process.env.CHROMIUM ?? found;
  const printed = path && spawnSync(path, ["--version"], { encoding: "utf8" }).stdout;
  const version = /\d+(\.\d+)+/.exec(printed ?? "")?.[0];
  if (version) return { path, version };
  throw benchmarkError("Chromium was not found. Put it on the PATH, or name it in $CHROMIUM.");
}

export default async function kernel({ data, scratch, python }: Setting): Promise<Contest[]> {
  const chromium = findChromium();
  const words = (await encodeTed(data)).flatMap((side) => [...new Set(side.flat())].slice(0, SIZE));
  const depth = words[0].length;
  const args = [join(scratch, "vectors.f32"), `${SIZE}`];
  writeFileSync(args[0], Float32Array.from(words.flatMap((vector) => [...vector])));
  const inNode = [process.execPath, await bundleProgram("kernel", scratch)];
  const inChromium = [
    ...[process.execPath, "--import", import.meta.resolve("tsx")],
    fileURLToPath(new URL("../programs/kernel-in-chromium.ts", import.meta.url)),
    ...[chromium.path, await bundleProgram("time-kernel", scratch)],
  ];
  const operations = 2 * SIZE * SIZE * depth;
  const contest: Contest = {
    title: `Cosines of ${whole(SIZE)} × ${whole(SIZE)} words in ${depth} dimensions. Chromium ${chromium.version}`,
    contenders: [
      warm(PEER, [python, pythonScript("sgemm.py"), ...args]),
      ...KERNELS.flatMap((name) => [
        warm(name, [...inNode, name, ...args]),
        warm(`${name} in Chromium`, [...inChromium, name, ...args]),
      ]),
    ],
    columns: [
      {
        name: "10⁹ operations a second, by round",
        of: (output) => (operations / timingOf(output).seconds / 1e9).toFixed(0),
      },
      largestDifference("Largest cosine error"),
    ],
    goals: [
      {
        name: `${PEER} ÷ similarityTile`,
        must: 0.75,
        aim: 1,
        ...timeRatio(PEER, "similarityTile"),
      },
      ...KERNELS.map((name) => ({
        name: `${name}: Chromium ÷ Node`,
        ...timeRatio(`${name} in Chromium`, name),
      })),
    ],
  };
  return [contest];
}
