import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { readPack } from "@clsts/vectors/node";
import type { Contest, Setting } from "../benchmark.js";
import { ONE_BLAS_THREAD, pythonScript } from "../python.js";
import { precisionAtOne, searchArguments, tedFiles } from "../ted.js";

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

export default async function search(setting: Setting): Promise<Contest[]> {
  const { data, scratch, python, threads } = setting;
  const [queries, corpus] = tedFiles(data);
  const clsts = searchArguments(setting);
  const numpy = [
    ...[python, pythonScript("table_search.py"), "--threads", `${threads}`],
    ...[queries, await unpack(german, join(scratch, "de"))],
    ...[corpus, await unpack(english, join(scratch, "en"))],
  ];
  // The script runs a tile on each of its own threads, and BLAS's threads would only fight them.
  const environment = ONE_BLAS_THREAD;
  const contest: Contest = {
    title: `Search: the 5 best of 5,000 English TED lines for each of 5,000 German ones. Threads: ${threads}`,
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
    columns: [{ name: "P@1", of: precisionAtOne }],
  };
  return [contest];
}
