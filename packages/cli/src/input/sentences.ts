import { assertHeapRoom } from "@clsts/errors";
import type { TextDocument } from "@clsts/formats";
import { splitSentences } from "@clsts/text";
import { unwrap } from "@clsts/text/internal";
import type { NumberedText } from "./texts.js";

const LINE_END = /\r\n?|\n/g;

/** The least that a document's parts take, once they are numbered and encoded. */
const BYTES = { perLine: 200, perCharacter: 2 };

/** Splitting cannot be stopped halfway, so a document that is too large for it is refused first. */
export function assertRoomToSplit({ name, text }: { name: string; text: string }): void {
  let lines = 0;
  for (const _ of text.matchAll(/[^\r\n]+/g)) lines++;
  assertHeapRoom(name, BYTES.perLine * lines + BYTES.perCharacter * text.length);
}

/** A document's lines, or its subtitles. */
export function linesOf(document: TextDocument): NumberedText[] {
  const { text, cues } = document;
  if (cues) return cues.map(({ line, text }) => ({ line, text: unwrap(text) }));
  const lines = Array.from(text.matchAll(/[^\r\n]+/g), ({ 0: text, index: start }) => ({
    text,
    start,
  }));
  return withLines(document, lines);
}

/** A document's sentences, each with the line on which it or its subtitle starts. */
export function sentencesOf(document: TextDocument, language?: string): NumberedText[] {
  if (document.cues) {
    return linesOf(document).flatMap(({ line, text }) =>
      splitSentences(text, { language }).map((sentence) => ({ line, text: sentence.text })),
    );
  }
  return withLines(document, splitSentences(document.text, { language }));
}

/** Finds the line of the user's file on which each part starts. DOCX, EPUB and PDF have none, so their parts are counted. */
function withLines(
  { format, text: whole, origin }: TextDocument,
  parts: { text: string; start: number }[],
): NumberedText[] {
  assertHeapRoom("The corpus");
  let line = 1;
  let counted = 0;
  return parts.map(({ text, start }, index) => {
    const inFile = origin?.locate({ start, end: start + text.length }).start ?? start;
    line += (origin?.text ?? whole).slice(counted, inFile).match(LINE_END)?.length ?? 0;
    counted = inFile;
    return { line: origin || format === "text" ? line : index + 1, text: unwrap(text) };
  });
}
