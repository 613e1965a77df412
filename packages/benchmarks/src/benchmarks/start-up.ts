import type { Contest, Setting } from "../harness/benchmark.js";
import { timeRatio } from "../harness/goals.js";

const TEXTS = ["Der Hund schläft auf dem Sofa", "The dog is asleep on the couch"];
const EMPTY = "node -e 0";

export default async function startUp({ clsts }: Setting): Promise<Contest[]> {
  const score = [process.execPath, clsts, "score", ...TEXTS, "--format", "jsonl"];
  const ours = [
    { name: "score --from de --to en", command: [...score, "--from", "de", "--to", "en"] },
    { name: "score, detecting the languages", command: score },
  ];
  const repeats = 5;
  const contest: Contest = {
    title: `“${TEXTS.join("” and “")}”, ${repeats} times a round`,
    contenders: [{ name: EMPTY, command: [process.execPath, "-e", "0"] }, ...ours],
    repeats,
    columns: [
      { name: "Score", of: ({ stdout }) => (stdout ? JSON.parse(stdout).score.toFixed(3) : "–") },
    ],
    goals: ours.map(({ name }) => ({
      name: `${name} ÷ ${EMPTY}`,
      must: 4,
      aim: 2.5,
      atMost: true,
      ...timeRatio(name, EMPTY),
    })),
  };
  return [contest];
}
