import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { createUniform } from "../inputs/uniform.js";
import { ONE_BLAS_THREAD, pythonScript } from "../peers/python.js";

const DIMENSIONS = 300;
/** A row's mean length: values have four decimals, as in fastText's published files. */
const ROW_BYTES = 7.5 * DIMENSIONS + 11;
/** Too many for a branch predictor to learn, and few enough to write the file quickly. */
const DISTINCT_ROWS = 2000;

function* lines(rows: number, hasHeader: boolean): Generator<string> {
  const uniform = createUniform();
  const value = () => (uniform() - 0.5).toFixed(4);
  const pool = Array.from({ length: DISTINCT_ROWS }, () =>
    Array.from({ length: DIMENSIONS }, value).join(" "),
  );
  if (hasHeader) yield `${rows} ${DIMENSIONS}\n`;
  for (let first = 0; first < rows; first += DISTINCT_ROWS) {
    const batch = pool.slice(0, rows - first);
    yield batch.map((values, index) => `word${first + index} ${values}\n`).join("");
  }
}

function read({ stdout }: Output): { seconds: number; bytes: number; digest: string } {
  return JSON.parse(stdout);
}

export default async function load({ scratch, python }: Setting): Promise<Contest[]> {
  const megabytes = Number(process.env.CLSTS_LOAD_MB ?? 1000);
  if (!(megabytes > 0)) throw benchmarkError("Set CLSTS_LOAD_MB to a number above 0.");
  const rows = Math.ceil((megabytes * 1e6) / ROW_BYTES);
  const [word2vec, glove] = [join(scratch, "word2vec.txt"), join(scratch, "glove.txt")];
  await writeFile(word2vec, lines(rows, true));
  await writeFile(glove, lines(rows, false));
  const clsts = [process.execPath, await bundleProgram("load", scratch)];
  const seconds = (output: Output) => read(output).seconds;
  const contest: Contest = {
    title: `Load: ${megabytes} MB of word2vec text, ${rows} words of ${DIMENSIONS} dimensions`,
    contenders: [
      { name: "clsts", command: [...clsts, word2vec], seconds },
      { name: "clsts, no header", command: [...clsts, glove], seconds },
      {
        name: "gensim",
        command: [python, pythonScript("load_vectors.py"), word2vec],
        environment: ONE_BLAS_THREAD,
        seconds,
        once: true,
      },
    ],
    columns: [
      { name: "Table MB", of: (output) => (read(output).bytes / 1e6).toFixed(0) },
      {
        name: "Same words and bits",
        of: (output, reference) => (read(output).digest === read(reference).digest ? "yes" : "no"),
      },
    ],
  };
  return [contest];
}
