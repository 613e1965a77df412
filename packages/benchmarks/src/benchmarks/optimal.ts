import type { Contest, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { NODE } from "../harness/nodes.js";
import { largestDifference, warm } from "../harness/warm.js";
import { writeSides } from "../inputs/lines.js";
import { encodeSides, PACKS, tedLines } from "../inputs/ted.js";
import { writeWordTables } from "../inputs/word-table.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";

const PEER = "numpy and scipy";

export default async function optimal(setting: Setting): Promise<Contest[]> {
  const { scratch, python } = setting;
  const sides = tedLines(setting);
  const program = await bundleProgram("pairs", scratch);
  const tables = writeWordTables(await encodeSides(sides), scratch);
  const contest: Contest = {
    title: `\`optimal\` on ${whole(sides[0].length)} encoded TED de-en pairs`,
    contenders: [
      warm("clsts", [NODE, program, "optimal", ...PACKS, ...writeSides(sides, scratch)]),
      warm(PEER, [python, pythonScript("optimal_pairs.py"), ...tables]),
    ],
    columns: [largestDifference("Largest score difference")],
    comparisons: [{ name: PEER, ours: "clsts", theirs: PEER }],
  };
  return [contest];
}
