import { statSync } from "node:fs";
import type { Column, Contest, Goal, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { timeRatio } from "../harness/goals.js";
import { answersOfSearch } from "../inputs/answers.js";
import { PACKS, searchArguments } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";
import { type Haystack, provideHaystacks } from "../scale/haystack.js";

const SIZES = [100_000, 1_000_000];

/** What programs/open-index.ts prints. */
interface Printed {
  opening: number;
  seconds: number;
  single: number;
  answers: number[];
}

const parse = ({ stdout }: Output): Printed => JSON.parse(stdout);
const indexOf = ({ corpus }: Haystack) => `${corpus}.index`;

/** Each contender has the name of its haystack. */
function column(
  name: string,
  haystacks: Haystack[],
  figure: (haystack: Haystack, output: Output) => number,
): Column {
  return {
    name,
    of(output, _, contender) {
      const [haystack] = haystacks.filter(({ name }) => name === contender);
      return figure(haystack, output).toFixed(1);
    },
  };
}

function growth(what: string, [small, large]: Haystack[], must: number): Goal {
  const name = `${what}, ${large.name} ÷ ${small.name}`;
  return { name, must, atMost: true, ...timeRatio(large.name, small.name) };
}

function peak(what: string, [, { name }]: Haystack[], must: number): Goal {
  const of: Goal["of"] = (runOf) => runOf(name).peakBytes / 1e6;
  return { name: `Peak of ${what}, ${name}`, unit: " MB", must, atMost: true, of };
}

function indexing(haystacks: Haystack[], { clsts }: Setting): Contest {
  return {
    title: "`clsts index`",
    contenders: haystacks.map((haystack) => ({
      name: haystack.name,
      command: [
        ...[process.execPath, clsts, "index", haystack.corpus, "--force", "--from", "en"],
        ...["--out", indexOf(haystack)],
      ],
      cold: true,
    })),
    columns: [column("File MB", haystacks, (haystack) => statSync(indexOf(haystack)).size / 1e6)],
    goals: [growth("index", haystacks, 13), peak("index", haystacks, 609)],
  };
}

function searching(haystacks: Haystack[], setting: Setting): Contest {
  const precision = ({ precisionOf }: Haystack, { stdout }: Output) =>
    precisionOf(answersOfSearch(stdout));
  const losses = haystacks.map(
    (haystack): Goal => ({
      name: `P@1 less that of all pairs, ${haystack.name}`,
      unit: " points",
      must: -1,
      of: (runOf) => precision(haystack, runOf(haystack.name).output) - haystack.exhaustive,
    }),
  );
  return {
    title: `\`clsts search\` of ${whole(haystacks[0].queryCount)} queries, threads: ${setting.threads}`,
    contenders: haystacks.map((haystack) => ({
      name: haystack.name,
      command: [
        process.execPath,
        ...searchArguments(setting, [haystack.queries, indexOf(haystack)]),
      ],
      // A warm-up round would come before there is an index.
      cold: true,
    })),
    columns: [
      column("P@1", haystacks, precision),
      column("P@1 of all pairs", haystacks, ({ exhaustive }) => exhaustive),
    ],
    goals: [growth("search", haystacks, 3), peak("search", haystacks, 1340), ...losses],
  };
}

function searchingWarm(haystacks: Haystack[], program: string): Contest {
  const single = growth("One warm query", haystacks, 3);
  const [small, large] = haystacks.map(({ name }) => name);
  return {
    title:
      "The same batch on an open index, warm and on one thread, and then its queries one at a time",
    contenders: haystacks.map((haystack) => ({
      name: haystack.name,
      command: [process.execPath, program, PACKS[0], haystack.queries, indexOf(haystack)],
      seconds: (output) => parse(output).seconds,
      cold: true,
    })),
    columns: [
      column("Seconds to open", haystacks, (_, output) => parse(output).opening),
      column("One query, median ms", haystacks, (_, output) => 1000 * parse(output).single),
      column("P@1, one at a time", haystacks, ({ precisionOf }, output) =>
        precisionOf(parse(output).answers),
      ),
    ],
    goals: [
      growth("Warm batch", haystacks, 3),
      {
        ...single,
        of: (runOf) => parse(runOf(large).output).single / parse(runOf(small).output).single,
      },
    ],
  };
}

export default async function scale(setting: Setting): Promise<Contest[]> {
  const haystacks = await provideHaystacks(setting, SIZES);
  const program = await bundleProgram("open-index", setting.scratch);
  return [
    indexing(haystacks, setting),
    searching(haystacks, setting),
    searchingWarm(haystacks, program),
  ];
}
