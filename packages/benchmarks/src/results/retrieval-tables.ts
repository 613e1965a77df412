import type { RetrievalMeasurement } from "@clsts/eval/internal";
import { figure, markdownTable, NOT_MEASURED, whole } from "../markdown/tables.js";
import { type Grid, hasEnglish, mean, meanPrecision, measuredBy, sum, type Task } from "./grid.js";

/** Pairs without English are too many to list. These few stand beside their mean. */
const FEATURED_PAIRS = ["de-fi", "hr-ru", "es-pl"];

const TITLES: Record<string, string> = {
  bible: "Bible",
  emea: "EMEA",
  jrc: "JRC-Acquis",
  ntrex: "NTREX",
  tatoeba: "Tatoeba",
  ted: "TED",
};

/** P@1 / P@5 under a heading for each set, with a column for each system that ran on it. */
export function precisionTables(grid: Grid): string {
  const sections = measuredSets(grid).map(({ title, tasks }) => {
    const systems = grid.systems.filter((system) => measuredBy(system, tasks).length > 0);
    const row = (label: string, over: Task[]) => [
      label,
      ...systems.map((system) => precisions(system, over)),
    ];
    const others = tasks.filter((task) => !hasEnglish(task));
    const common = commonTasks(systems, others);
    const featured = others.filter(({ pair }) => FEATURED_PAIRS.includes(pair));
    const rows = [...tasks.filter(hasEnglish), ...featured]
      .filter(({ results }) => results.size > 0)
      .map((task) => row(task.pair, [task]));
    if (common.length > 0) {
      rows.push(row(`No English, mean of ${common.length} pairs`, common));
    }
    return `### ${title}\n\n${markdownTable(["Pair", ...systems], rows)}`;
  });
  return sections.join("\n\n");
}

/** Each system's sample, its unanswered queries, and its seconds on one task that all can run. */
export function effortTable(grid: Grid): string {
  const timed = grid.tasks.filter(({ set, pair }) => set === "tatoeba" && pair === "de-en");
  const rows = grid.systems.map((system) => {
    const results = measuredBy(system, grid.tasks);
    const asked = sum(results.map(({ queries }) => queries));
    const answered = sum(results.map((result) => result.answered));
    return [
      system,
      `${results.length} of ${grid.tasks.length}`,
      sampleOf(results),
      asked > 0 ? `${whole(asked - answered)} of ${whole(asked)}` : NOT_MEASURED,
      figure(mean(measuredBy(system, timed).map(({ seconds }) => seconds))),
    ];
  });
  const header = ["System", "Tasks measured", "Queries a task", "Unanswered"];
  return markdownTable([...header, "Seconds on Tatoeba de-en"], rows);
}

function measuredSets(grid: Grid): { title: string; tasks: Task[] }[] {
  const measured = grid.tasks.filter(({ results }) => results.size > 0);
  return [...new Set(measured.map(({ set }) => set))].map((set) => ({
    title: TITLES[set] ?? set,
    tasks: grid.tasks.filter((task) => task.set === set),
  }));
}

/**
 * The measured tasks that the systems share. A system joins, most measured first, only if half of
 * the first one's tasks remain, so that one stray cell does not shrink everyone's mean to itself.
 */
function commonTasks(systems: string[], tasks: Task[]): Task[] {
  const [widest = [], ...rest] = systems
    .map((system) => tasks.filter(({ results }) => results.has(system)))
    .sort((a, b) => b.length - a.length);
  return rest.reduce((common, own) => {
    const shared = common.filter((task) => own.includes(task));
    return 2 * shared.length >= widest.length ? shared : common;
  }, widest);
}

function precisions(system: string, tasks: Task[]): string {
  const [p1, p5] = [meanPrecision(system, tasks, "p1"), meanPrecision(system, tasks, "p5")];
  return p1 === undefined ? NOT_MEASURED : `${figure(p1)} / ${figure(p5)}`;
}

function sampleOf(results: RetrievalMeasurement[]): string {
  if (results.length === 0) return NOT_MEASURED;
  const sampled = results.filter(({ queries, candidates }) => queries < candidates);
  if (sampled.length === 0) return "all";
  return `up to ${whole(Math.max(...sampled.map(({ queries }) => queries)))}`;
}
