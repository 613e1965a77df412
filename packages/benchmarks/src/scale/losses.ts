import { markdownTable } from "../markdown/tables.js";

const WORST = 5;

/** P@1 on one set, in percent. */
export interface Comparison {
  name: string;
  search: number;
  allPairs: number;
}

const gainOf = ({ search, allPairs }: Comparison) => search - allPairs;

function signed(points: number): string {
  const size = Math.abs(points).toFixed(2);
  return Number(size) === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}

/** The mean difference, and a table of the sets where search loses most. */
export function describeLosses(sets: Comparison[]): string {
  const mean = sets.reduce((sum, set) => sum + gainOf(set), 0) / sets.length;
  const losses = sets.filter((set) => gainOf(set) < 0).sort((a, b) => gainOf(a) - gainOf(b));
  const gains = sets.filter((set) => gainOf(set) > 0);
  const finding =
    `Over ${sets.length} sets, search's P@1 less the all-pairs P@1 is ${signed(mean)} points on average. ` +
    `It is higher on ${gains.length} and lower on ${losses.length}.`;
  if (losses.length === 0) return finding;
  const rows = losses
    .slice(0, WORST)
    .map((set) => [set.name, set.search.toFixed(2), set.allPairs.toFixed(2), signed(gainOf(set))]);
  return `${finding}\n\n${markdownTable(["Worst losses", "Search", "All pairs", "Difference"], rows)}`;
}
