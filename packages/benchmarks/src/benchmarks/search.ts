import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPack } from "@clsts/vectors/node";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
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

export default async function search(setting: Setting): Promise<Contest[]> {
  const { scratch, python } = setting;
  const threads = `${setting.threads}`;
  const sbert = provideSbert(setting);
  const sides = tedLines(setting);
  const files = writeSides(sides, scratch);
  const inputs = [
    ...[threads, files[0], await unpack(PACKS[0], join(scratch, "de"))],
    ...[files[1], await unpack(PACKS[1], join(scratch, "en"))],
  ];
  const peers = [
    {
      name: "SBERT",
      command: [sbert.python, pythonScript("sbert_search.py"), sbert.model, ...files, threads],
      once: true,
    },
    { name: "Word table", command: [python, pythonScript("table_search.py"), ...inputs] },
    { name: "Pooled vectors", command: [python, pythonScript("pooled_search.py"), ...inputs] },
  ];
  const [queries, corpus] = sides.map((lines) => whole(lines.length));
  const contest: Contest = {
    title: `The 5 best of ${corpus} English TED lines for each of ${queries} German ones. ${sbert.versions}`,
    contenders: [
      { name: "clsts", command: [NODE, ...searchArguments(setting, files)] },
      // The scripts run a tile on each of their own threads, and BLAS's threads would only fight them.
      ...peers.map((peer) => ({ ...peer, environment: ONE_BLAS_THREAD })),
    ],
    columns: [{ name: "P@1", of: precisionAtOne }],
    comparisons: peers.map(({ name }) => ({
      name,
      ours: "clsts",
      theirs: name,
      quality: precisionAtOne,
    })),
  };
  return [contest];
}
