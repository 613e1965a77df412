import { hash } from "node:crypto";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { TWICE_AT_ONCE } from "../harness/shell.js";
import { distinctLines, writeSides } from "../inputs/lines.js";
import { pairArguments, writeTedPairs } from "../inputs/pairs.js";
import { searchArguments } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";

const LINES = 20_000;
const PAIRS = 100_000;
const [THREADS, PROCESSES] = ["Two threads", "Two processes, each job"];

/** The time on one thread would divide both gains alike, so their ratio does not need it. */
function contest(command: string, work: string, on: (threads: number) => string[]): Contest {
  return {
    title: `\`${command}\` on ${work}`,
    contenders: [
      { name: THREADS, command: [NODE, ...on(2)], cold: true },
      { name: PROCESSES, command: [...TWICE_AT_ONCE, NODE, ...on(1)], cold: true, jobs: 2 },
    ],
    // Versions of Node may differ in a score's last bits. Numbers of threads may not.
    columns: [{ name: "Hash of the output", of: ({ stdout }) => hash("md5", stdout).slice(0, 6) }],
    comparisons: [{ name: `Two processes, \`${command}\``, ours: THREADS, theirs: PROCESSES }],
  };
}

export default async function threads(setting: Setting): Promise<Contest[]> {
  const [lines, pairs] = [LINES, PAIRS].map(setting.size);
  const sides = ["de", "en"].map((side) => distinctLines(setting.data, side).slice(0, lines));
  const files = writeSides(sides, setting.scratch);
  const scoring = pairArguments("score --pairs", writeTedPairs(setting, pairs));
  return [
    contest("search", `${whole(lines)} lines a side`, (threads) =>
      searchArguments({ ...setting, threads }, files),
    ),
    contest("score --pairs", `${whole(pairs)} TED pairs`, (threads) => [
      ...[setting.clsts, ...scoring],
      `--threads=${threads}`,
    ]),
  ];
}
