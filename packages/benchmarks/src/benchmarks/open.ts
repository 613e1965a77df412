import { join } from "node:path";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { answersOfSearch } from "../inputs/answers.js";
import { readLines, writeLines } from "../inputs/lines.js";
import { tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { RELEASE } from "../peers/release.js";
import {
  type Indexing,
  MILLION,
  ourIndexing,
  provideCorpus,
  provideIndex,
  releaseIndexing,
} from "../scale/corpus.js";

const TENTH = "clsts, a tenth of the lines";

export default async function open(setting: Setting): Promise<Contest[]> {
  const lines = setting.size(MILLION);
  const [corpus, tenth] = [lines, lines / 10].map((size) => provideCorpus(setting, size));
  const texts = [corpus, tenth].map(readLines);
  const [[query], [translation]] = tedLines(setting);
  const queries = writeLines(join(setting.scratch, "query.de"), [query]);
  const searching = (indexing: Indexing) => [
    ...[indexing.cli, "search", queries, provideIndex(indexing)],
    ...["--from", "de", "--format", "jsonl"],
  ];
  const contest: Contest = {
    title: `Opening an index of ${whole(lines)} lines for one query`,
    contenders: [
      { name: "clsts", command: [NODE, ...searching(ourIndexing(setting, corpus))] },
      { name: TENTH, command: [NODE, ...searching(ourIndexing(setting, tenth))] },
      {
        name: RELEASE,
        command: [process.execPath, ...searching(releaseIndexing(setting, corpus))],
      },
    ],
    columns: [
      {
        name: "Finds the translation",
        of({ stdout }, _, contender) {
          const [answer] = answersOfSearch(stdout);
          return texts[contender.startsWith(TENTH) ? 1 : 0][answer] === translation ? "yes" : "no";
        },
      },
    ],
    comparisons: [
      { name: RELEASE, ours: "clsts", theirs: RELEASE },
      { name: `${RELEASE}, memory`, ours: "clsts", theirs: RELEASE, unit: "MB" },
      { name: TENTH, ours: "clsts", theirs: TENTH },
    ],
  };
  return [contest];
}
