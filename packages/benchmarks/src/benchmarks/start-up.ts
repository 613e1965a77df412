import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";

const TEXTS = ["Der Hund schläft auf dem Sofa", "The dog is asleep on the couch"];
const EMPTY = "node -e 0";

export default async function startUp({ clsts }: Setting): Promise<Contest[]> {
  const command = [NODE, clsts, "score", ...TEXTS, "--format", "jsonl"];
  const repeats = 5;
  const contest: Contest = {
    title: `“${TEXTS.join("” and “")}”, ${repeats} times a round`,
    contenders: [
      { name: EMPTY, command: [NODE, "-e", "0"] },
      { name: "clsts", command },
    ],
    repeats,
    columns: [
      { name: "Score", of: ({ stdout }) => (stdout ? JSON.parse(stdout).score.toFixed(3) : "–") },
    ],
    comparisons: [{ name: `\`${EMPTY}\``, ours: "clsts", theirs: EMPTY }],
  };
  return [contest];
}
