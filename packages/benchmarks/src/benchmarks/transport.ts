import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { NODE } from "../harness/nodes.js";
import { differences, timingOf, warm } from "../harness/warm.js";
import { bagOf, type Problem, packProblems, problemOf } from "../inputs/problems.js";
import { encodeTed } from "../inputs/ted.js";
import { pythonScript } from "../peers/python.js";

const LINE_STEP = 10;
/** POT needs seconds for one Sinkhorn pass over all the pairs. */
const SINKHORN_STEP = 5;
const LARGE_SIZE = 1000;
const REGULARIZATION = "0.1";
const TOLERANCE = "1e-9";

function largestRelativeDifference(output: Output, reference: Output): string {
  const costs = timingOf(reference).answers;
  const shares = differences(output, reference).map((gap, at) => gap && gap / (costs[at] ?? 0));
  return Math.max(...shares).toExponential(1);
}

export default async function transport(setting: Setting): Promise<Contest[]> {
  const { data, scratch, python } = setting;
  const program = await bundleProgram("transport", scratch);
  const [german, english] = await encodeTed(data);
  const words = setting.size(LARGE_SIZE);
  const large = problemOf(bagOf(german.flat(), words), bagOf(english.flat(), words));

  function save(name: string, problems: Problem[]): string {
    writeFileSync(join(scratch, name), packProblems(problems));
    return join(scratch, name);
  }

  function contest(title: string, peer: string, args: string[]): Contest {
    return {
      title: `${title}. One thread, one warm pass`,
      contenders: [
        warm("clsts", [NODE, program, ...args]),
        warm(`POT ${peer}`, [python, pythonScript("transport.py"), ...args]),
      ],
      columns: [{ name: "Largest relative cost difference", of: largestRelativeDifference }],
    };
  }

  const exact: Contest = {
    ...contest(`Exact transport: ${words} × ${words} words`, "emd2", [save("large", [large])]),
    comparisons: [{ name: "POT", ours: "clsts", theirs: "POT emd2" }],
  };
  if (!setting.long) return [exact];

  const sentences = [...german.keys()]
    .filter((line) => line % LINE_STEP === 0 && german[line].length > 0 && english[line].length > 0)
    .map((line) => problemOf(bagOf(german[line]), bagOf(english[line])));
  const fewer = sentences.filter((_, index) => index % SINKHORN_STEP === 0);
  return [
    exact,
    contest(`Exact transport: ${sentences.length} TED sentence pairs`, "emd2", [
      save("sentences", sentences),
    ]),
    contest(
      `Sinkhorn: ${fewer.length} of those pairs, regularisation ${REGULARIZATION}, tolerance ${TOLERANCE}`,
      "sinkhorn2",
      [save("fewer", fewer), REGULARIZATION, TOLERANCE],
    ),
  ];
}
