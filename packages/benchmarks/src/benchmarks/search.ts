import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { precisionAtK } from "@clsts/eval";
import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { readPack } from "@clsts/vectors/node";
import type { Contest, Setting } from "../benchmark.js";
import { pythonScript } from "../python.js";

interface SearchRecord {
  line: number;
  matches: { line: number }[];
}

/** Leaves clsts as it is on an engine with no WebAssembly, where it falls back by itself. */
const WITHOUT_WEBASSEMBLY = "--import=data:text/javascript,delete%20globalThis.WebAssembly";

/** Writes a pack as `stem.words` and `stem.f32`, the form that numpy loads fastest. */
async function unpack(url: URL, stem: string): Promise<string> {
  const pack = await readPack(url);
  const vectors = new Float32Array(pack.size * pack.dimensions);
  const words = Array.from({ length: pack.size }, (_, row) => pack.wordAt(row));
  for (const row of words.keys()) pack.vectorAt(row, vectors.subarray(row * pack.dimensions));
  writeFileSync(`${stem}.words`, words.join("\n"));
  writeFileSync(`${stem}.f32`, vectors);
  return stem;
}

function precisionAtOne(output: string): number {
  const rankings: number[][] = [];
  for (const record of output.trimEnd().split("\n")) {
    const { line, matches }: SearchRecord = JSON.parse(record);
    rankings[line - 1] = matches.map((match) => match.line - 1);
  }
  return precisionAtK(rankings, 1);
}

export default async function search(setting: Setting): Promise<Contest> {
  const { data, scratch, python, threads } = setting;
  const [queries, corpus] = ["de", "en"].map((side) => join(data, `retrieval/ted/de-en.${side}`));
  const clsts = [
    ...[setting.clsts, "search", queries, corpus, "--from", "de", "--to", "en"],
    ...["--top", "5", "--format", "jsonl", "--threads", `${threads}`],
  ];
  const numpy = [
    ...[python, pythonScript("table_search.py"), "--threads", `${threads}`],
    ...[queries, await unpack(german, join(scratch, "de"))],
    ...[corpus, await unpack(english, join(scratch, "en"))],
  ];
  // The script runs a tile on each of its own threads, and BLAS's threads would only fight them.
  const environment = { OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
  return {
    title: "Search: the 5 best of 5,000 English TED lines for each of 5,000 German ones",
    contenders: [
      { name: "clsts", command: [process.execPath, ...clsts] },
      { name: "numpy", command: numpy, environment },
      { name: "numpy, no spelling", command: [...numpy, "--no-spelling"], environment },
      {
        name: "clsts, plain fallback",
        command: [process.execPath, WITHOUT_WEBASSEMBLY, ...clsts],
        once: true,
      },
    ],
    quality: { name: "P@1", of: precisionAtOne },
  };
}
