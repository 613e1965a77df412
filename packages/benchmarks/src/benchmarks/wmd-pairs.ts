import type { Column, Contest, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { differences, warm } from "../harness/warm.js";
import { writeSides } from "../inputs/lines.js";
import { encodeSides, PACKS, tedLines } from "../inputs/ted.js";
import { writeWordTables } from "../inputs/word-table.js";
import { whole } from "../markdown/tables.js";
import { pythonScript } from "../peers/python.js";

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
  };
  return [contest];
}
