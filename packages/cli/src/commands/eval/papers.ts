// The one way into @clsts/papers. It is research code, so it loads only when an experiment runs.
import { formatTable, type ResultTable, type TableFormat } from "@clsts/eval";
import { writeOutput } from "@clsts/formats/node";
import type { RatedPair, Workbench } from "@clsts/papers";
import { readRatedPairs } from "../../input/pairs.js";
import { keepParallel } from "../../input/parallel.js";
import { readPlainSides } from "../../input/texts.js";
import type { OutputFlags } from "../../options/output.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { formatOf } from "../../output/format-of.js";
import { clearProgress, inform, showProgress, warn } from "../../output/messages.js";

export const TABLE_FORMATS: readonly TableFormat[] = ["text", "markdown", "json"];

export interface PaperFlags
  extends OutputFlags<TableFormat>,
    Pick<ScoringFlags, "threads" | "encoderPrecision"> {
  encoding?: string;
}

type Experiment = (
  papers: typeof import("@clsts/papers"),
  workbench: Workbench,
) => Promise<{ json: unknown; tables: ResultTable[] }>;

/** The output is opened first, so that no long run is lost to a file that cannot be written. */
export async function printExperiment(flags: PaperFlags, experiment: Experiment): Promise<void> {
  const { out = "-", format = formatOf(out, TABLE_FORMATS) } = flags;
  async function* report() {
    const { json, tables } = await experiment(await import("@clsts/papers"), workbenchOf(flags));
    clearProgress();
    yield format === "json"
      ? `${JSON.stringify(json, null, 2)}\n`
      : tables.map((table) => formatTable(table, format)).join("\n");
  }
  await writeOutput(out, report());
}

function workbenchOf({ encoding, encoderPrecision, threads }: PaperFlags): Workbench {
  return {
    warn,
    inform,
    showProgress,
    async readRatedPairs(path) {
      const { batches } = await readRatedPairs(path, { encoding, columns: [1, 2, 3] });
      const pairs: RatedPair[] = [];
      for await (const batch of batches) for (const pair of batch) pairs.push(pair);
      return pairs;
    },
    async readParallel(paths) {
      const files = keepParallel(await readPlainSides(paths, { encoding }));
      return files.map(({ name, texts }) => ({ name, texts: texts.map(({ text }) => text) }));
    },
    async openTransformer(preset, folder) {
      const { openTransformer } = await import("../../scoring/transformer.js");
      const [encoder] = await openTransformer(preset, { encoderPrecision, threads }, folder);
      return encoder;
    },
  };
}
