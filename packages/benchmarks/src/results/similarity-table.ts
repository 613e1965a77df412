import { figure, markdownTable, NOT_MEASURED, withInterval } from "../markdown/tables.js";
import { labelsOf, lookUp, type PaperA } from "./paper-a-tables.js";

/** One `clsts eval sts`. The seconds are those of the whole process. */
export interface SimilarityRun {
  system: string;
  /** As paper A's tables name it, such as "2016-news es-en". */
  set: string;
  pearson: { estimate: number; low: number; high: number };
  unscored: number;
  seconds: number;
}

export function crossLingualSets({ similarity }: PaperA): string[] {
  return labelsOf(similarity).filter((set) => !set.endsWith(" en-en"));
}

export function findRun(runs: SimilarityRun[], system: string, set: string) {
  return runs.find((run) => run.system === system && run.set === set);
}

/** A row for each system and a column for each cross-lingual set. */
export function similarityTable(paperA: PaperA, runs: SimilarityRun[]): string {
  const sets = crossLingualSets(paperA);
  const papers = ["Published", "Replica", "Packs"].map((heading) => [
    `Paper A's \`optimal\`, ${heading.toLowerCase()}`,
    ...sets.map((set) => {
      return withInterval(lookUp(paperA.similarity, heading, set, "optimal")) || NOT_MEASURED;
    }),
    NOT_MEASURED,
  ]);
  const ours = [...new Set(runs.map(({ system }) => system))].map((system) => {
    const own = sets.map((set) => findRun(runs, system, set));
    const cells = own.map((run) => {
      return withInterval(run?.pearson) + (run?.unscored ? `, ${run.unscored} unscored` : "");
    });
    return [system, ...cells, own.map((run) => figure(run?.seconds)).join(" / ")];
  });
  return markdownTable(["System", ...sets, "Seconds"], [...papers, ...ours]);
}

/** `weighted` on every set, on both kinds of vectors. */
export function weightedTable({ similarity }: PaperA): string {
  const rows = labelsOf(similarity).map((set) => [
    set,
    ...["Replica", "Packs"].map((by) => withInterval(lookUp(similarity, by, set, "weighted"))),
  ]);
  return markdownTable(["Set", "Replica's vectors", "Packs"], rows);
}
