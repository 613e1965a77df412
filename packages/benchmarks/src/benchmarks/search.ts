import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPack } from "@clsts/vectors/node";
import type { Contest, Goal, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { timeRatio } from "../harness/goals.js";
import { writeSides } from "../inputs/lines.js";
import { PACKS, precisionAtOne, searchArguments, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { ONE_BLAS_THREAD, pythonScript } from "../peers/python.js";
import { provideSbert } from "../peers/sbert.js";

/** Writes a pack as `stem.words` and `stem.f32`, the form that numpy loads fastest. */
async function unpack(file: string, stem: string): Promise<string> {
  const pack = await readPack(file);
  const vectors = new Float32Array(pack.size * pack.dimensions);
  const words = Array.from({ length: pack.size }, (_, row) => pack.wordAt(row));
  for (const row of words.keys()) pack.vectorAt(row, vectors.subarray(row * pack.dimensions));
  writeFileSync(`${stem}.words`, words.join("\n"));
  writeFileSync(`${stem}.f32`, vectors);
  return stem;
}

/** The seconds from text to matches, which a contender prints last on standard error. */
function ownSeconds({ stderr }: Output): number {
  return Number(stderr.trimEnd().split("\n").at(-1));
}

const goals: Goal[] = [
  { name: "SBERT ÷ clsts, whole process", must: 30, aim: 100, ...timeRatio("SBERT", "clsts") },
  {
    name: "SBERT ÷ clsts, warm",
    unit: "×",
    must: 30,
    aim: 100,
    of: (runOf) => ownSeconds(runOf("SBERT").output) / runOf("clsts, warm").seconds,
  },
  { name: "numpy ÷ clsts, whole process", must: 3, aim: 6, ...timeRatio("numpy", "clsts") },
  { name: "numpy ÷ clsts, warm", must: 3, aim: 6, ...timeRatio("numpy, warm", "clsts, warm") },
];

export default async function search(setting: Setting): Promise<Contest[]> {
  const { scratch, python } = setting;
  const threads = `${setting.threads}`;
  const sbert = provideSbert(setting);
  const sides = tedLines(setting);
  const files = writeSides(sides, scratch);
  const program = await bundleProgram("search", scratch, { searchWorker: true });
  const numpy = [
    ...[python, pythonScript("table_search.py"), "--threads", threads],
    ...[files[0], await unpack(PACKS[0], join(scratch, "de"))],
    ...[files[1], await unpack(PACKS[1], join(scratch, "en"))],
  ];
  // The scripts run a tile on each of their own threads, and BLAS's threads would only fight them.
  const environment = ONE_BLAS_THREAD;
  const [queries, corpus] = sides.map((lines) => whole(lines.length));
  const contest: Contest = {
    title: `The 5 best of ${corpus} English TED lines for each of ${queries} German ones. ${sbert.versions}. Threads: ${threads}`,
    contenders: [
      { name: "clsts", command: [process.execPath, ...searchArguments(setting, files)] },
      { name: "numpy", command: numpy, environment },
      { name: "numpy, no spelling", command: [...numpy, "--no-spelling"], environment },
      {
        name: "SBERT",
        command: [sbert.python, pythonScript("sbert_search.py"), sbert.model, ...files, threads],
        environment,
        once: true,
      },
      {
        name: "clsts, warm",
        command: [process.execPath, program, threads, ...PACKS, ...files],
        seconds: ownSeconds,
      },
      { name: "numpy, warm", command: [...numpy, "--warm"], environment, seconds: ownSeconds },
    ],
    columns: [{ name: "P@1", of: precisionAtOne }],
    goals,
  };
  return [contest];
}
