import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import type { Column, Contest, Output, Setting } from "../harness/benchmark.js";
import { encodeTed, type Line, precisionAtOne, searchArguments } from "../inputs/ted.js";
import { ONE_BLAS_THREAD, pythonScript } from "../peers/python.js";

/** Words go by number, because a spelling that both languages have stands for two vectors. */
function writeForGensim(languages: Line[][], folder: string): string[] {
  const vectors = [...new Set(languages.flat(2))];
  const rows = new Map(vectors.map((vector, row) => [vector, row]));
  const sides = languages.map((lines) => lines.map((line) => line.map((word) => rows.get(word))));
  const files = [join(folder, "texts.json"), join(folder, "vectors.f32")];
  writeFileSync(files[0], JSON.stringify({ words: vectors.length, sides }));
  writeFileSync(files[1], Float32Array.from(vectors.flatMap((vector) => [...vector])));
  return files;
}

function prunedShare({ stderr }: Output): string {
  const share = /([\d.]+%) were pruned/.exec(stderr)?.[1];
  if (share === undefined)
    throw benchmarkError(`clsts printed no share of pruned pairs: ${stderr}`);
  return share;
}

/** A sample of pairs ranks nothing, so only the first contender has a search to judge. */
function ofSearch(name: string, judge: (output: Output) => string): Column {
  return { name, of: (output, reference) => (output === reference ? judge(output) : "–") };
}

export default async function wmd(setting: Setting): Promise<Contest[]> {
  const { data, scratch, python, threads } = setting;
  const files = writeForGensim(await encodeTed(data), scratch);
  const contest: Contest = {
    title: "Exact WMD: the 5 best of 5,000 English TED lines for each of 5,000 German ones",
    contenders: [
      {
        name: `clsts, threads: ${threads}`,
        command: [process.execPath, ...searchArguments(setting), "--exact", "--scorer", "wmd"],
      },
      {
        name: "gensim, one thread, extrapolated",
        command: [python, pythonScript("wmd_sample.py"), ...files],
        environment: ONE_BLAS_THREAD,
        seconds: ({ stdout }) => JSON.parse(stdout).seconds,
      },
    ],
    columns: [ofSearch("P@1", precisionAtOne), ofSearch("Pairs pruned", prunedShare)],
  };
  return [contest];
}
