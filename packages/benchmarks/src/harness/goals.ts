import { benchmarkError } from "../errors.js";
import type { Goal } from "./benchmark.js";
import type { Entry } from "./race.js";
import { median, withSpread } from "./report.js";

/** One contender's time over another's. */
export function timeRatio(slower: string, faster: string): Pick<Goal, "unit" | "of"> {
  return { unit: "×", of: (runOf) => runOf(slower).seconds / runOf(faster).seconds };
}

/** The goal's figure in each round. A contender that ran once stands in every round. */
function measure(goal: Goal, entries: Entry[]): number[] {
  return entries[0].runs.map((_, round) =>
    goal.of((contender) => {
      const runs = entries.find(({ name }) => name === contender)?.runs;
      if (!runs) throw benchmarkError(`"${goal.name}" needs a contender named "${contender}".`);
      return runs[round] ?? runs[0];
    }),
  );
}

/** The goal's cells in the summary: its name, both bounds, the figure, and the median's verdict. */
export function judge(goal: Goal, entries: Entry[]): string[] {
  const { name, unit, must, aim, atMost } = goal;
  const values = measure(goal, entries);
  const figure = median(values);
  const meets = (bound: number) => (atMost ? figure <= bound : figure >= bound);
  const show = (bound?: number) =>
    bound === undefined ? "–" : `${atMost ? "≤" : "≥"} ${bound}${unit}`;

  function verdict(): string {
    if (must !== undefined && !meets(must)) return "**no**";
    if (aim === undefined) return must === undefined ? "–" : "yes";
    if (meets(aim)) return "yes";
    return must === undefined ? "**no**" : "must, not aim";
  }
  return [name, show(must), show(aim), withSpread(values, unit), verdict()];
}
