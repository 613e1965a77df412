import type { TextDocument } from "@clsts/formats";
import { splitSentences } from "@clsts/text";
import type { NumberedText } from "./texts.js";

const LINE_END = /\r\n?|\n/g;
const SAMPLE_LENGTH = 100_000;
const WIDEST_WRAP = 132;

/**
 * Whether plain text is running prose, not one sentence a line. Such lists also have lines of two
 * sentences, so it takes many of them, or some among lines that mostly stop in mid-sentence.
 */
export function isProse(text: string): boolean {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split(LINE_END)
    .filter((line) => line.trim() !== "");
  const breaks = lines.reduce((sum, line) => sum + splitSentences(line).length - 1, 0);
  if (breaks > lines.length) return true;
  if (lines.some((line) => line.length > WIDEST_WRAP)) {
    const hasParagraphs = /\S\s*?\n\r?\n/.test(text.slice(0, SAMPLE_LENGTH).trim());
    return hasParagraphs && 2 * breaks > lines.length;
  }
  const cut = lines.filter(
    (line, at) => /[\p{L},]\s*$/u.test(line) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? ""),
  );
  return 10 * breaks >= lines.length && 4 * cut.length >= lines.length;
}

/** A document's lines, or its subtitles. */
export function linesOf({ text, cues }: TextDocument): NumberedText[] {
  if (cues) return cues.map(({ line, text }) => ({ line, text: unwrap(text) }));
  return text.split(LINE_END).map((line, index) => ({ line: index + 1, text: line }));
}

/**
 * A document's sentences, each with the line on which it or its subtitle starts. HTML, Markdown and
 * DOCX keep no lines, so their sentences are counted instead.
 */
export function sentencesOf(document: TextDocument, language?: string): NumberedText[] {
  if (document.cues) {
    return linesOf(document).flatMap(({ line, text }) =>
      splitSentences(text, { language }).map((sentence) => ({ line, text: sentence.text })),
    );
  }
  let line = 1;
  let counted = 0;
  return splitSentences(document.text, { language }).map(({ text, start }, index) => {
    line += document.text.slice(counted, start).match(LINE_END)?.length ?? 0;
    counted = start;
    return { line: document.format === "text" ? line : index + 1, text: unwrap(text) };
  });
}

function unwrap(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(" ");
}
