import type { RetrievalEvaluation } from "../retrieval.js";
import type { ResultTable } from "../table.js";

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

/** A row for each task and a column for each system. Reasons become numbered notes. */
export function tabulateRetrieval(cells: readonly RetrievalCell[]): ResultTable {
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
    notes: reasons.map((reason, index) => `(${index + 1}) ${reason}`),
  };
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
