import type { Contest, Output, Setting } from "../harness/benchmark.js";
import { bundleProgram } from "../harness/bundle.js";
import { distinctLines, writeSides } from "../inputs/lines.js";
import { PACKS, tedLines } from "../inputs/ted.js";
import { whole } from "../markdown/tables.js";

const LINES = 100_000;
const QUERIES = 1200;
const PERCENTILES = { Median: 0.5, "99th percentile": 0.99 };

interface Printed {
  indexing: number;
  answers: { query: number; milliseconds: number; best?: number }[];
}

const parse = ({ stdout }: Output): Printed => JSON.parse(stdout);

function percentile(output: Output, share: number): number {
  const times = Float64Array.from(parse(output).answers, (answer) => answer.milliseconds).sort();
  return times[Math.ceil(share * times.length) - 1];
}

export default async function query(setting: Setting): Promise<Contest[]> {
  const { data, scratch, size } = setting;
  const [queries, translations] = tedLines(setting).map((lines) => lines.slice(0, size(QUERIES)));
  const real = distinctLines(data, "en").slice(0, size(LINES));
  // From the end, far from the queries' translations.
  const joined = Array.from({ length: size(LINES) - real.length }, (_, at) =>
    real.slice(real.length - 2 * at - 2, real.length - 2 * at).join(" "),
  );
  const corpus = [...real, ...joined];
  const program = await bundleProgram("query", scratch);

  function precision(output: Output): string {
    const { answers } = parse(output);
    const right = answers.filter(({ query, best = -1 }) => corpus[best] === translations[query]);
    return ((100 * right.length) / answers.length).toFixed(1);
  }

  const contest: Contest = {
    title: `${whole(corpus.length)} lines, of which ${whole(joined.length)} are joined. The seconds are the median query's`,
    contenders: [
      {
        name: "clsts",
        command: [process.execPath, program, ...PACKS, ...writeSides([queries, corpus], scratch)],
        seconds: (output) => percentile(output, PERCENTILES.Median) / 1000,
        once: true,
      },
    ],
    columns: [
      { name: "Queries timed", of: (output) => whole(parse(output).answers.length) },
      { name: "Seconds to index", of: (output) => parse(output).indexing.toFixed(1) },
      { name: "P@1", of: precision },
    ],
    goals: Object.entries(PERCENTILES).map(([name, share]) => ({
      name: `${name} of one query, ${whole(corpus.length)} lines`,
      unit: " ms",
      of: (runOf) => percentile(runOf("clsts").output, share),
    })),
  };
  return [contest];
}
