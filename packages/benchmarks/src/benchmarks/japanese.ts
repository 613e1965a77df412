import { join } from "node:path";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { precisionAtOne, searchArguments } from "../inputs/ted.js";

const QUERIES = { Japanese: "ja", German: "de" };

/** NTREX has the same news in every language, so only the language of the queries differs. */
export default async function japanese(setting: Setting): Promise<Contest[]> {
  function fileOf(language: string): string {
    const lines = readLines(join(setting.data, `retrieval/ntrex/${language}.txt`));
    return writeLines(join(setting.scratch, language), lines.slice(0, setting.size(lines.length)));
  }
  const corpus = fileOf("en");
  const contest: Contest = {
    title: "The 5 best English NTREX lines for each translation",
    contenders: Object.entries(QUERIES).map(([name, from]) => ({
      name,
      command: [NODE, ...searchArguments(setting, [fileOf(from), corpus], from)],
    })),
    columns: [{ name: "P@1", of: precisionAtOne }],
    comparisons: [
      { name: "clsts on German", ours: "Japanese", theirs: "German", quality: precisionAtOne },
    ],
  };
  return [contest];
}
