import { splitSentences } from "./split-sentences.js";

const SAMPLE_LENGTH = 100_000;
const WIDEST_WRAP = 132;

/**
 * Whether plain text is running prose, not one sentence a line. Such lists also have lines of two
 * sentences, so it takes many of them, or some among lines that mostly stop in mid-sentence.
 */
export function isProse(text: string): boolean {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== "");
  const breaks = lines.reduce((sum, line) => sum + splitSentences(line).length - 1, 0);
  if (breaks >= lines.length) return true;
  if (lines.some((line) => line.length > WIDEST_WRAP)) {
    const hasParagraphs = /\S\s*?\n\r?\n/.test(text.slice(0, SAMPLE_LENGTH).trim());
    return hasParagraphs && 2 * breaks > lines.length;
  }
  const cut = lines.filter(
    (line, at) => /[\p{L},]\s*$/u.test(line) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? ""),
  );
  return 10 * breaks >= lines.length && 4 * cut.length >= lines.length;
}
