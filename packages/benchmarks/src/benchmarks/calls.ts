import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { timeRatio } from "../harness/goals.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { whole } from "../markdown/tables.js";

const PAIRS = 50_000;
const SETS = { ted: "TED", tatoeba: "Tatoeba" };
const [BATCH, CALLS] = ["score --pairs", "score() for each pair"];

export default async function calls({ clsts, data, scratch, size }: Setting): Promise<Contest[]> {
  const program = await bundleProgram("calls", scratch);
  const library = new URL("index.js", pathToFileURL(clsts)).href;
  const count = size(PAIRS);
  return Object.entries(SETS).map(([folder, name]): Contest => {
    const sides = ["de", "en"].map((side) =>
      readLines(join(data, `retrieval/${folder}/de-en.${side}`)),
    );
    const rows = Array.from({ length: count }, (_, row) =>
      sides.map((lines) => lines[row % lines.length].replace(/["\t]/g, " ")).join("\t"),
    );
    const file = writeLines(join(scratch, `${folder}.tsv`), rows);
    const flags = ["--pairs", file, "--no-header", "--format", "jsonl"];
    return {
      title: `${whole(count)} ${name} de-en pairs, with no language given`,
      contenders: [
        { name: BATCH, command: [process.execPath, clsts, "score", ...flags] },
        { name: CALLS, command: [process.execPath, program, library, file] },
      ],
      columns: [{ name: "Mean score", of: meanScore }],
      goals: [
        { name: `${name}: ${CALLS} ÷ ${BATCH}`, must: 3, atMost: true, ...timeRatio(CALLS, BATCH) },
        {
          name: `${name}: one call`,
          unit: " ms",
          of: (runOf) => (1000 * runOf(CALLS).seconds) / count,
        },
      ],
    };
  });
}

function meanScore({ stdout }: Output): string {
  const scores = stdout
    .trimEnd()
    .split("\n")
    .map((line): number => JSON.parse(line).score ?? 0);
  return (scores.reduce((sum, score) => sum + score, 0) / scores.length).toFixed(3);
}
