import type { Line } from "./read-lines.js";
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
  const votes = DELIMITERS.map((delimiter) => {
    const widths = unquoted.map((text) => text.split(delimiter).length).filter((n) => n > 1);
    const usual = commonest(widths);
    return widths.filter((width) => width === usual).length;
  });
  // Near enough is a tie: a title may add a vote to the wrong side.
  const most = Math.max(...votes);
  return DELIMITERS[votes.findIndex((count) => count >= 0.75 * most)];
}
