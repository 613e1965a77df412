import type { Column, Contest, Setting } from "../benchmark.js";
import { bundleProgram } from "../bundle.js";
import { timeRatio } from "../goals.js";
import { writeSides } from "../lines.js";
import { pythonScript } from "../python.js";
import { whole } from "../results/markdown.js";
import { encodeSides, PACKS, tedLines } from "../ted.js";
import { differences, warm } from "../warm.js";
import { writeWordTables } from "../word-table.js";

const NEW_ENCODERS = "clsts, new encoders";

/** The two tokenisers cut a few lines differently, so not every distance can agree. */
const agreement: Column = {
  name: "Distances within 1e-4",
  of(output, reference) {
    const gaps = differences(output, reference);
    return `${((100 * gaps.filter((gap) => gap <= 1e-4).length) / gaps.length).toFixed(1)}%`;
  },
};

export default async function wmdPairs(setting: Setting): Promise<Contest[]> {
  const { scratch, python } = setting;
  const sides = tedLines(setting);
  const files = writeSides(sides, scratch);
  const program = [process.execPath, await bundleProgram("pairs", scratch)];
  const tables = writeWordTables(await encodeSides(sides), scratch);
  const contest: Contest = {
    title: `\`wmd\` on ${whole(sides[0].length)} TED de-en pairs, from text`,
    contenders: [
      warm("clsts", [...program, "wmd", ...PACKS, ...files]),
      warm(NEW_ENCODERS, [...program, "wmd-new-encoders", ...PACKS, ...files]),
      warm("gensim", [python, pythonScript("wmd_pairs.py"), ...tables, ...files]),
    ],
    columns: [agreement],
    goals: [
      { name: "gensim ÷ clsts", must: 15, aim: 40, ...timeRatio("gensim", "clsts") },
      { name: `gensim ÷ ${NEW_ENCODERS}`, ...timeRatio("gensim", NEW_ENCODERS) },
    ],
  };
  return [contest];
}
