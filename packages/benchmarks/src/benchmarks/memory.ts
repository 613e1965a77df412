import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Contest, Setting } from "../harness/benchmark.js";
import { readLines } from "../inputs/lines.js";
import { whole } from "../markdown/tables.js";

const PAIRS = 1_000_000;
const COMMANDS = ["score --pairs", "check"];
/** Counts the output's lines in place of keeping them. `check` exits with 1 if it has findings. */
const COUNTING_LINES = ["bash", "-c", '"$@" | wc -l; exit $((PIPESTATUS > 1))', "bash"];

/** Repeats the pairs. Each row's number makes it distinct, so no cache of texts can help. */
function writePairs(file: string, [german, english]: string[][], count: number): void {
  for (let first = 0; first < count; first += german.length) {
    const rows = german
      .slice(0, count - first)
      .map((line, at) => `${line} ${first + at}\t${english[at]} ${first + at}\n`);
    appendFileSync(file, rows.join(""));
  }
}

export default async function memory(setting: Setting): Promise<Contest[]> {
  const { data, scratch, clsts, size, long } = setting;
  const sides = ["de", "en"].map((side) =>
    readLines(join(data, `retrieval/tatoeba/de-en.${side}`)),
  );
  return (long ? [PAIRS, 10 * PAIRS] : [PAIRS]).map(size).map((count) => {
    const file = join(scratch, `${count}.tsv`);
    writePairs(file, sides, count);
    const args = [file, "--from", "de", "--to", "en", "--format", "jsonl"];
    return {
      title: `${whole(count)} pairs`,
      contenders: COMMANDS.map((name) => ({
        name,
        command: [...COUNTING_LINES, process.execPath, clsts, ...name.split(" "), ...args],
        once: true,
      })),
      columns: [{ name: "Records printed", of: ({ stdout }) => whole(Number(stdout)) }],
      goals: COMMANDS.map((name) => ({
        name: `Peak of ${name}, ${whole(count)} pairs`,
        unit: " MB",
        must: 300,
        atMost: true,
        of: (runOf) => runOf(name).peakBytes / 1e6,
      })),
    };
  });
}
