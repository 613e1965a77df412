import type { Contest, Setting } from "../harness/benchmark.js";
import { timeRatio } from "../harness/goals.js";
import { distinctLines, writeSides } from "../inputs/lines.js";
import { searchArguments } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";

/** The data has fewer than 30,000 German lines, so a longer corpus makes up the pairs. */
const LINES = { de: 24_000, en: 37_500 };
const [ONE, TWO, APART] = ["One thread", "Two threads", "Two searches at once"];
const TWICE_AT_ONCE = ["sh", "-c", '"$@" >/dev/null & "$@" && wait $!', "sh"];

export default async function threads(setting: Setting): Promise<Contest[]> {
  const sides = Object.entries(LINES).map(([language, count]) =>
    distinctLines(setting.data, language).slice(0, setting.size(count)),
  );
  const files = writeSides(sides, setting.scratch);
  const on = (threads: number) => [
    process.execPath,
    ...searchArguments({ ...setting, threads }, files),
  ];
  const contest: Contest = {
    title: `${whole(sides[0].length)} German lines × ${whole(sides[1].length)} English ones`,
    contenders: [
      { name: ONE, command: on(1), cold: true },
      { name: TWO, command: on(2), cold: true },
      { name: APART, command: [...TWICE_AT_ONCE, ...on(1)], cold: true },
    ],
    columns: [
      {
        name: "Same matches",
        of: (output, first) => (output.stdout === first.stdout ? "yes" : "no"),
      },
    ],
    goals: [
      { name: "Gain of two threads", aim: 1.9, ...timeRatio(ONE, TWO) },
      {
        name: "Gain of two processes",
        unit: "×",
        of: (runOf) => (2 * runOf(ONE).seconds) / runOf(APART).seconds,
      },
      {
        name: "The threads' gain ÷ the processes'",
        unit: "×",
        must: 0.85,
        of: (runOf) => runOf(APART).seconds / (2 * runOf(TWO).seconds),
      },
    ],
  };
  return [contest];
}
