import { splice } from "../markdown/splice.js";
import { markdownTable } from "../markdown/tables.js";

/** The benchmarks that run when none is named, in the summary's order. */
export const SUITE = [
  ...["search", "optimal", "wmd-pairs", "meaning", "assignment", "kernel"],
  ...["threads", "start-up", "memory", "locales", "query"],
];

/** The benchmarks that have a section in docs/speed.md. */
export const ON_PAGE = [...SUITE, "transport", "wmd", "fallback", "scale", "shortlist"];

const HEADER = ["Benchmark", "Figure", "Must", "Aim", "Measured", "Met"];

export interface Section {
  name: string;
  tables: string;
  /** Its rows of the summary, without the benchmark's name. */
  verdicts: string[][];
}

export function summary(sections: Omit<Section, "tables">[]): string {
  const rows = sections.flatMap(({ name, verdicts }) => verdicts.map((row) => [name, ...row]));
  return markdownTable(HEADER, rows, 2);
}

/** Replaces one benchmark's tables and its rows of the summary, and leaves the others'. */
export function updatePage(page: string, section: Section): string {
  const table = /<!-- summary -->(.*)<!-- \/summary -->/s.exec(page)?.[1] ?? "";
  const rows = table.split("\n").map((line) => line.slice(2, -2).split(" | "));
  const kept = (name: string) => rows.filter((row) => row[0] === name).map((row) => row.slice(1));
  const sections = ON_PAGE.map((name) =>
    name === section.name ? section : { name, verdicts: kept(name) },
  );
  return splice(page, { summary: summary(sections), [section.name]: section.tables });
}
