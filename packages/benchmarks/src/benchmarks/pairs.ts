import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { COUNTING_LINES } from "../harness/shell.js";
import { PAIR_COMMANDS, pairArguments, RECORDS, writeTedPairs } from "../inputs/pairs.js";
import { whole } from "../markdown/tables.js";
import { provideRelease, RELEASE } from "../peers/release.js";

const PAIRS = 100_000;

export default async function pairs(setting: Setting): Promise<Contest[]> {
  const count = setting.size(PAIRS);
  const file = writeTedPairs(setting, count);
  const builds = [
    { name: "clsts", cli: [NODE, setting.clsts] },
    { name: RELEASE, cli: [process.execPath, provideRelease(setting.cache)] },
  ];
  const races = [
    ...PAIR_COMMANDS.map((command) => ({ command, label: `\`${command}\``, detects: false })),
    { command: "score --pairs", label: "`score --pairs`, no languages named", detects: true },
  ];
  return races.map(({ command, label, detects }) => ({
    title: `${label} on ${whole(count)} TED pairs`,
    contenders: builds.map(({ name, cli }) => ({
      name,
      command: [...COUNTING_LINES, ...cli, ...pairArguments(command, file, detects)],
      cold: true,
    })),
    columns: [RECORDS],
    comparisons: [{ name: `${RELEASE}, ${label}`, ours: "clsts", theirs: RELEASE }],
  }));
}
