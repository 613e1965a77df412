import { statSync } from "node:fs";
import type { Contest, Setting } from "../harness/benchmark.js";
import { NODE } from "../harness/nodes.js";
import { whole } from "../markdown/tables.js";
import { RELEASE } from "../peers/release.js";
import { MILLION, ourIndexing, provideCorpus, releaseIndexing } from "../scale/corpus.js";

export default async function index(setting: Setting): Promise<Contest[]> {
  const lines = setting.size(MILLION);
  const corpus = provideCorpus(setting, lines);
  const [ours, theirs] = [ourIndexing(setting, corpus), releaseIndexing(setting, corpus)];
  const sizeOf = (contender: string) =>
    statSync((contender === RELEASE ? theirs : ours).index).size;
  const contest: Contest = {
    title: `Indexing ${whole(lines)} lines`,
    contenders: [
      { name: "clsts", command: [NODE, ...ours.args], once: true },
      { name: RELEASE, command: [process.execPath, ...theirs.args], once: true },
    ],
    columns: [{ name: "File MB", of: (_, __, contender) => whole(sizeOf(contender) / 1e6) }],
    comparisons: [{ name: RELEASE, ours: "clsts", theirs: RELEASE }],
  };
  return [contest];
}
