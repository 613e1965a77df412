import type { Contest, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { timeRatio } from "../harness/goals.js";
import { differences, warm } from "../harness/warm.js";
import { writeSides } from "../inputs/lines.js";
import { PACKS, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";

/** The same texts again favour whatever is kept for each text. A stream has each text once. */
const INPUTS = { "": "encoded", "-from-text": "streamed" };

export default async function meaning(setting: Setting): Promise<Contest[]> {
  const sides = tedLines(setting);
  const program = await bundleProgram("pairs", setting.scratch);
  const files = [...PACKS, ...writeSides(sides, setting.scratch)];
  return Object.entries(INPUTS).map(([suffix, input]) => ({
    title: `${whole(sides[0].length)} ${input} TED de-en pairs`,
    contenders: ["weighted", "meaning"].map((name) =>
      warm(name, [process.execPath, program, name + suffix, ...files]),
    ),
    columns: [
      {
        name: "Scores that differ",
        of: (output, reference) => whole(differences(output, reference).filter(Boolean).length),
      },
    ],
    goals: [
      {
        name: `meaning ÷ weighted, ${input}`,
        must: 1.5,
        atMost: true,
        ...timeRatio("meaning", "weighted"),
      },
    ],
  }));
}
