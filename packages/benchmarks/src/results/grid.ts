// Paper B's cells, by task and system.
import type { RetrievalCell, RetrievalMeasurement } from "@clsts/eval/internal";

export interface Task {
  set: string;
  pair: string;
  /** By system. Holds only what was measured. */
  results: Map<string, RetrievalMeasurement>;
}

export interface Grid {
  systems: string[];
  tasks: Task[];
}

export function toGrid(cells: readonly RetrievalCell[]): Grid {
  const tasks = new Map<string, Task>();
  for (const cell of cells) {
    const { set, pair, system } = cell;
    const task = tasks.get(`${set} ${pair}`) ?? { set, pair, results: new Map() };
    tasks.set(`${set} ${pair}`, task);
    if (!("notMeasured" in cell)) task.results.set(system, cell);
  }
  return { systems: [...new Set(cells.map(({ system }) => system))], tasks: [...tasks.values()] };
}

export function hasEnglish({ pair }: Task): boolean {
  return pair.split("-").includes("en");
}

export function measuredBy(system: string, tasks: readonly Task[]): RetrievalMeasurement[] {
  return tasks.flatMap(({ results }) => results.get(system) ?? []);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : sum(values) / values.length;
}

/** A system's mean precision ×100, unless it lacks one of the tasks. */
export function meanPrecision(system: string, tasks: readonly Task[], at: "p1" | "p5") {
  const results = measuredBy(system, tasks);
  return results.length < tasks.length ? undefined : mean(results.map((cell) => 100 * cell[at]));
}
