import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { fold, tokenize } from "@clsts/text";
import { benchmarkError } from "../errors.js";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { ONE_BLAS_THREAD, pythonScript } from "../peers/python.js";

const GCIDE = process.env.CLSTS_GCIDE ?? "/usr/share/dictd/gcide.dict.dz";
const SETTINGS = {
  dimensions: 100,
  window: 5,
  "minimum-count": 5,
  epochs: 5,
  "learning-rate": 0.05,
  negatives: 5,
  sample: 0.001,
};

/** Has the shell report processor time, which other work on the machine disturbs less than the clock. */
const TIMED = ["bash", "-c", 'TIMEFORMAT="CPU %U %S"; time "$@"', "bash"];

function processorSeconds({ stderr }: Output): string {
  const [, user, system] = /CPU (\S+) (\S+)/.exec(stderr.replaceAll(",", ".")) ?? [];
  return (Number(user) + Number(system)).toFixed(1);
}

/** Writes the dictionary's paragraphs for clsts, and their folded tokens for gensim. */
function writeCorpus(folder: string): { text: string; tokens: string } {
  if (!existsSync(GCIDE)) {
    throw benchmarkError(`There is no ${GCIDE}. Install dict-gcide, or set CLSTS_GCIDE to a copy.`);
  }
  const paragraphs = gunzipSync(readFileSync(GCIDE))
    .toString("latin1")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replaceAll(/\s+/g, " "));
  const folded = paragraphs.map((line) =>
    tokenize(line)
      .map(({ text }) => fold(text))
      .join(" "),
  );
  const files = { text: join(folder, "text.txt"), tokens: join(folder, "tokens.txt") };
  writeFileSync(files.text, paragraphs.join("\n"));
  writeFileSync(files.tokens, folded.join("\n"));
  return files;
}

function summaryOf({ stderr }: Output): string[] {
  const summary = /Trained (\S+) vectors on (\S+) words in (\S+) s/.exec(stderr);
  if (!summary) throw benchmarkError(`The trainer printed no summary: ${stderr}`);
  return summary.slice(1);
}

export default async function train(setting: Setting): Promise<Contest[]> {
  const { data, scratch, python, clsts, threads } = setting;
  const { text, tokens } = writeCorpus(scratch);
  const [ours, theirs] = [join(scratch, "clsts.bin"), join(scratch, "gensim.bin")];
  const flags = Object.entries({ ...SETTINGS, threads }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const seconds = (output: Output) => Number(summaryOf(output)[2]);
  const simlex = (file: string) => {
    const pairs = join(data, "sts", "simlex999.en-en.tsv");
    return execFileSync(python, [pythonScript("simlex.py"), pairs, file], {
      encoding: "utf8",
    }).trim();
  };
  const contest: Contest = {
    title: `CBOW on GCIDE, threads: ${threads}`,
    contenders: [
      {
        name: "clsts",
        command: [...TIMED, process.execPath, clsts, "train", text, "--out", ours, ...flags],
        seconds,
      },
      {
        name: "gensim",
        command: [
          ...TIMED,
          python,
          pythonScript("train_cbow.py"),
          tokens,
          theirs,
          `${threads}`,
          JSON.stringify(SETTINGS),
        ],
        environment: ONE_BLAS_THREAD,
        seconds,
      },
    ],
    columns: [
      { name: "CPU seconds", of: processorSeconds },
      { name: "Words", of: (output) => summaryOf(output)[1] },
      { name: "Vectors", of: (output) => summaryOf(output)[0] },
      {
        name: "SimLex-999 Spearman, last round",
        of: (output, reference) => simlex(output === reference ? ours : theirs),
      },
    ],
  };
  return [contest];
}
