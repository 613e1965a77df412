import type { Contest, Setting } from "../benchmark.js";
import { bundleProgram } from "../bundle.js";
import { timeRatio } from "../goals.js";
import { writeSides } from "../lines.js";
import { pythonScript } from "../python.js";
import { whole } from "../results/markdown.js";
import { encodeSides, PACKS, tedLines } from "../ted.js";
import { largestDifference, warm } from "../warm.js";
import { writeWordTables } from "../word-table.js";

const PEER = "numpy + scipy";

export default async function optimal(setting: Setting): Promise<Contest[]> {
  const { scratch, python } = setting;
  const sides = tedLines(setting);
  const program = await bundleProgram("pairs", scratch);
  const tables = writeWordTables(await encodeSides(sides), scratch);
  const contest: Contest = {
    title: `\`optimal\` on ${whole(sides[0].length)} encoded TED de-en pairs`,
    contenders: [
      warm("clsts", [
        process.execPath,
        program,
        "optimal",
        ...PACKS,
        ...writeSides(sides, scratch),
      ]),
      warm(PEER, [python, pythonScript("optimal_pairs.py"), ...tables]),
    ],
    columns: [largestDifference("Largest score difference")],
    goals: [{ name: `${PEER} ÷ clsts`, must: 3, aim: 6, ...timeRatio(PEER, "clsts") }],
  };
  return [contest];
}
