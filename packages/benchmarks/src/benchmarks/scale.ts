import type { Column, Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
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

function searching(haystacks: Haystack[], setting: Setting): Contest {
  const precision = ({ precisionOf }: Haystack, { stdout }: Output) =>
    precisionOf(answersOfSearch(stdout));
  return {
    title: `\`clsts search\` of ${whole(haystacks[0].queryCount)} queries, threads: ${setting.threads}`,
    contenders: haystacks.map((haystack) => ({
      name: haystack.name,
      command: [process.execPath, ...searchArguments(setting, [haystack.queries, haystack.index])],
    })),
    columns: [
      column("P@1", haystacks, precision),
      column("P@1 of all pairs", haystacks, ({ exhaustive }) => exhaustive),
    ],
  };
}

function searchingWarm(haystacks: Haystack[], program: string): Contest {
  return {
    title:
      "The same batch on an open index, warm and on one thread, and then its queries one at a time",
    contenders: haystacks.map((haystack) => ({
      name: haystack.name,
      command: [process.execPath, program, PACKS[0], haystack.queries, haystack.index],
      seconds: (output) => parse(output).seconds,
    })),
    columns: [
      column("Seconds to open", haystacks, (_, output) => parse(output).opening),
      column("One query, median ms", haystacks, (_, output) => 1000 * parse(output).single),
      column("P@1, one at a time", haystacks, ({ precisionOf }, output) =>
        precisionOf(parse(output).answers),
      ),
    ],
  };
}

export default async function scale(setting: Setting): Promise<Contest[]> {
  const haystacks = await provideHaystacks(setting, SIZES);
  const program = await bundleProgram("open-index", setting.scratch);
  return [searching(haystacks, setting), searchingWarm(haystacks, program)];
}
