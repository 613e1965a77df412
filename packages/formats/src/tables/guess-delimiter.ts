import type { Line } from "../read-lines.js";
import { commonest, isFilled } from "./row.js";

/** Rarest in prose first, so that a comma in every sentence does not outvote a tab. */
const DELIMITERS = ["\t", ";", "|", ","];

/** The delimiter that cuts most lines of the sample into the same number of cells. */
export function guessDelimiter(sample: Line[]): string {
  const texts = sample.map(({ text }) => text).filter(isFilled);
  if (2 * texts.filter((text) => text.includes("\t")).length >= texts.length) return "\t";

  const unquoted = texts
    .join("\n")
    .replace(/(?<=^|[,;|] ?)"[^"]*(?:""[^"]*)*"(?=[,;|]|$)/gm, "_")
    .split("\n");
  if (!DELIMITERS.some((delimiter) => cutsRows(delimiter, unquoted))) {
    // One column. If a spreadsheet put its cells in quotes, it is CSV whose delimiter is not seen.
    const isCsv = texts.some((text) => text.startsWith('"')) && !unquoted.join().includes('"');
    const unseen = [",", ";"].find((mark) => !unquoted.some((text) => text.includes(mark)));
    return isCsv && unseen ? unseen : "\t";
  }
  const votes = DELIMITERS.map((delimiter) => {
    const widths = unquoted.map((text) => text.split(delimiter).length).filter((n) => n > 1);
    const usual = commonest(widths);
    return widths.filter((width) => width === usual).length;
  });
  // Near enough is a tie: a title may add a vote to the wrong side.
  const most = Math.max(...votes);
  return DELIMITERS[votes.findIndex((count) => count >= 0.75 * most)];
}

/** Whether it is in most lines below any titles, and not just in the odd sentence. */
function cutsRows(delimiter: string, texts: string[]): boolean {
  const count = texts.filter((text) => text.includes(delimiter)).length;
  const titles = count > 1 ? texts.findIndex((text) => text.includes(delimiter)) : 0;
  return 2 * count >= texts.length - titles;
}
