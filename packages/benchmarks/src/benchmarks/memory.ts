import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { COUNTING_LINES } from "../harness/shell.js";
import { readLines } from "../inputs/lines.js";
import { PAIR_COMMANDS, pairArguments, RECORDS } from "../inputs/pairs.js";
import { whole } from "../markdown/tables.js";

const PAIRS = 1_000_000;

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
    return {
      title: `${whole(count)} pairs`,
      contenders: PAIR_COMMANDS.map((name) => ({
        name,
        command: [...COUNTING_LINES, NODE, clsts, ...pairArguments(name, file)],
        once: true,
      })),
      columns: [RECORDS],
      comparisons: PAIR_COMMANDS.map((name) => ({
        name: `\`${name}\`, ${whole(count)} pairs`,
        ours: name,
        unit: "MB",
      })),
    };
  });
}
