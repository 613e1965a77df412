import { benchmarkError } from "../errors.js";
import type { Comparison, Run } from "./benchmark.js";
import { type Node, nameOn } from "./nodes.js";
import type { Entry } from "./race.js";
import { median, threeDigits } from "./report.js";

/** Cells by their column's heading. */
export type Row = Record<string, string>;

const MEASURES = {
  s: (run: Run) => run.seconds,
  MB: (run: Run) => run.peakBytes / 1e6,
};

/** A row of the speed page: both sides' medians on the first Node, and their ratio on each. */
export function compare(comparison: Comparison, entries: Entry[], nodes: Node[]): Row {
  const { name, ours, theirs, unit = "s", quality } = comparison;
  const measure = MEASURES[unit];

  function runsOf(contender: string, node: Node): Run[] {
    const entry = entries.find(({ name }) => [contender, nameOn(contender, node)].includes(name));
    if (entry) return entry.runs;
    throw benchmarkError(`"${name}" needs a contender named "${contender}".`);
  }

  function amount(runs: Run[]): string {
    const figure = `${threeDigits(median(runs.map(measure)))} ${unit}`;
    return quality ? `${figure} (${quality(runs[0].output)})` : figure;
  }

  function ratioOn(node: Node): string {
    const own = runsOf(ours, node);
    if (theirs === undefined) return amount(own);
    const peer = runsOf(theirs, node);
    // A peer that ran once stands in every round.
    const ratios = own.map((run, round) => measure(peer[round] ?? peer[0]) / measure(run));
    return `**${threeDigits(median(ratios))}×**`;
  }

  return {
    Against: name,
    ...(theirs && {
      Peer: amount(runsOf(theirs, nodes[0])),
      clsts: amount(runsOf(ours, nodes[0])),
    }),
    ...Object.fromEntries(nodes.map((node) => [node.name, ratioOn(node)])),
  };
}
