import { BRIMFUL_LINE, STARTS_IN_LOWER_CASE, WIDEST_WRAP, widthWithNextWord } from "./layout.js";
import { splitSentences } from "./split-sentences.js";
import { displayWidth } from "./typography.js";

const SAMPLE_LENGTH = 100_000;
const STARTS_WITHOUT_CASE = /^[\p{Lo}\p{Lm}\p{sc=Georgian}]/u;

/**
 * Whether plain text is running prose, not one sentence a line. Such lists also have lines of two
 * sentences, so it takes many of them, or some among lines that mostly stop in mid-sentence.
 */
export function isProse(text: string): boolean {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const breaks = lines.reduce((sum, line) => sum + splitSentences(line).length - 1, 0);
  if (breaks >= lines.length) return true;
  const width = lines.reduce((widest, line) => Math.max(widest, displayWidth(line)), 0);
  if (width > WIDEST_WRAP) {
    const hasParagraphs = /\S\s*?\n\r?\n/.test(text.slice(0, SAMPLE_LENGTH).trim());
    return hasParagraphs && 2 * breaks > lines.length;
  }
  return 10 * breaks >= lines.length && 4 * countWrapped(lines, width) >= lines.length;
}

/** How many lines stop in mid-sentence. In a script without case, only a full line shows it. */
function countWrapped(lines: readonly string[], width: number): number {
  let [beforeLowerCase, full] = [0, 0];
  for (const [at, next] of lines.slice(1).entries()) {
    if (!/[\p{L}\p{M},،、，]$/u.test(lines[at])) continue;
    if (STARTS_IN_LOWER_CASE.test(next)) beforeLowerCase++;
    else if (!STARTS_WITHOUT_CASE.test(next)) continue;
    else if (widthWithNextWord(lines[at], next) >= BRIMFUL_LINE * width) full++;
  }
  // The widest line of any text is full.
  return beforeLowerCase + (full > 1 ? full : 0);
}
