import type { ResultTable, RetrievalEvaluation } from "@clsts/eval";

export interface RetrievalMeasurement extends RetrievalEvaluation {
  /** More than `queries` if those are a sample. */
  candidates: number;
  seconds: number;
}

/** One system on one task: its figures, or the reason that it has none. */
export type RetrievalCell = { set: string; pair: string; system: string } & (
  | RetrievalMeasurement
  | { notMeasured: string }
);

/** The cells, and the settings that their figures depend on. */
export interface PaperBResults {
  seed: number;
  threads: number;
  encoderPrecision: "float32" | "int8";
  /** The size of each task's sample, if the tasks were cut to one. */
  sampleSize?: number;
  cells: readonly RetrievalCell[];
}

/** A row for each task and a column for each system. Reasons become numbered notes. */
export function tabulateRetrieval({
  seed,
  threads,
  encoderPrecision,
  sampleSize,
  cells,
}: PaperBResults): ResultTable {
  const systems = distinct(cells.map(({ system }) => system));
  const reasons = distinct(
    cells.flatMap((cell) => ("notMeasured" in cell ? cell.notMeasured : [])),
  );
  const taskOf = ({ set, pair }: RetrievalCell) => `${set} ${pair}`;
  const rows = distinct(cells.map(taskOf)).map((task) => {
    const row = cells.filter((cell) => taskOf(cell) === task);
    const texts = systems.map((system) => {
      const cell = row.find((candidate) => candidate.system === system);
      if (!cell) return null;
      if (!("notMeasured" in cell)) return describe(cell);
      return `not measured (${reasons.indexOf(cell.notMeasured) + 1})`;
    });
    return [task, ...texts];
  });
  return {
    title: "P@1 / P@5 (×100), and the time to encode and search",
    columns: ["Set", ...systems].map((heading) => ({ heading })),
    rows,
    notes: [
      `Seed: ${seed}. Threads: ${threads}. Transformer weights: ${encoderPrecision}.`,
      ...(sampleSize === undefined ? [] : [describeSample(sampleSize)]),
      ...reasons.map((reason, index) => `(${index + 1}) ${reason}`),
    ],
  };
}

function describeSample(sampleSize: number): string {
  // The normal interval of a share, which is widest at one half.
  const error = (100 * 1.96 * Math.sqrt(0.25 / sampleSize)).toFixed(1);
  return (
    `Each task is cut to ${sampleSize} pairs, if it has more. A figure over ${sampleSize} queries is within ` +
    `±${error} at 95% confidence. Fewer candidates make a task easier than the whole set.`
  );
}

function describe({
  p1,
  p5,
  seconds,
  queries,
  answered,
  candidates,
}: RetrievalMeasurement): string {
  return [
    `${(100 * p1).toFixed(1)} / ${(100 * p5).toFixed(1)}`,
    `${seconds.toFixed(1)} s`,
    ...(queries < candidates ? [`${queries} of ${candidates} queries`] : []),
    ...(answered < queries ? [`${queries - answered} unanswered`] : []),
  ].join(", ");
}

function distinct(names: string[]): string[] {
  return [...new Set(names)];
}
