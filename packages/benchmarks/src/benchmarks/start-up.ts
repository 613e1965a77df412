import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";

const TEXTS = ["Der Hund schläft auf dem Sofa", "The dog is asleep on the couch"];
const [EMPTY, CACHED, UNCACHED] = ["node -e 0", "clsts", "clsts, no cached bytecode"];

export default async function startUp({ clsts }: Setting): Promise<Contest[]> {
  const command = [NODE, clsts, "score", ...TEXTS, "--format", "jsonl"];
  const repeats = 5;
  const contest: Contest = {
    title: `“${TEXTS.join("” and “")}”, ${repeats} times a round`,
    contenders: [
      { name: EMPTY, command: [NODE, "-e", "0"] },
      { name: CACHED, command },
      { name: UNCACHED, command, environment: { NODE_DISABLE_COMPILE_CACHE: "1" } },
    ],
    repeats,
    columns: [
      { name: "Score", of: ({ stdout }) => (stdout ? JSON.parse(stdout).score.toFixed(3) : "–") },
    ],
    comparisons: [
      { name: `\`${EMPTY}\``, ours: CACHED, theirs: EMPTY },
      { name: `\`${EMPTY}\`, no cache`, ours: UNCACHED, theirs: EMPTY },
    ],
  };
  return [contest];
}
