import { median } from "../harness/report.js";
import { figure, markdownTable, NOT_MEASURED } from "../markdown/tables.js";
import { type Grid, hasEnglish, type Task } from "./grid.js";

/** That one system has a higher P@1 than another, on the tasks that `on` picks. */
export type Claim = [finding: string, ahead: string, behind: string, on?: (task: Task) => boolean];

const into = (pair: string) => (task: Task) => task.pair === pair;

export const PAPER_B_CLAIMS: Claim[] = [
  ["SBERT leads on German", "SBERT", "WMD-A", into("de-en")],
  ["SBERT leads on pairs without English", "SBERT", "WMD-A", (task) => !hasEnglish(task)],
  ["WMD-A leads on Finnish", "WMD-A", "SBERT", into("fi-en")],
  ["WMD-A leads on Romanian", "WMD-A", "SBERT", into("ro-en")],
  ["WMD-A leads on a low-resource language, Xhosa", "WMD-A", "SBERT", into("xh-en")],
  ["WMD-GW beats WMD-NA", "WMD-GW", "WMD-NA"],
  ["WMD-GW is far behind WMD-A", "WMD-A", "WMD-GW"],
  ["M-BERT is poor", "WMD-A", "M-BERT"],
];

export const OWN_CLAIMS: Claim[] = [
  ["The default beats WMD-A", "clsts", "WMD-A"],
  ["The default beats SBERT", "clsts", "SBERT"],
  ["The default beats SBERT with margin", "clsts", "SBERT+margin"],
  ["Margin helps SBERT", "SBERT+margin", "SBERT"],
];

/** For each claim, in how many of the tasks that both systems ran it holds. A tie does not. */
export function findingsTable({ tasks }: Grid, claims: Claim[]): string {
  const rows = claims.map(([finding, ahead, behind, on = () => true]) => {
    const gaps = tasks.filter(on).flatMap(({ results }) => {
      const [first, second] = [results.get(ahead), results.get(behind)];
      return first && second ? [100 * (first.p1 - second.p1)] : [];
    });
    const count = `${gaps.filter((gap) => gap > 0).length} of ${gaps.length}`;
    const test = `${ahead} > ${behind}`;
    if (gaps.length === 0) return [finding, test, NOT_MEASURED, NOT_MEASURED];
    // A mean would let Xhosa's one huge gap outweigh every other task.
    return [finding, test, count, figure(median(gaps))];
  });
  return markdownTable(["Finding", "Test, at P@1", "Holds in", "Median lead"], rows, 2);
}
