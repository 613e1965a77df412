// What was compared and what was found, in the form that every output format starts from.

import type { PassageDocument, TextSpan, TranslatedPassage } from "@clsts/align";
import type { TextDocument } from "@clsts/formats";
import { codePointOffsets } from "@clsts/text";
import { counted } from "../../output/figures.js";

export interface NamedDocument extends PassageDocument, Pick<TextDocument, "origin"> {
  readonly file: string;
}

export interface Report {
  readonly suspect: NamedDocument;
  readonly sources: readonly NamedDocument[];
  /** The files that were given as sources but could not be compared. */
  readonly skipped: readonly string[];
  readonly passages: readonly TranslatedPassage[];
  /** The name of the scorer that gave the scores, if one was chosen. */
  readonly scorer?: string;
}

/** Where a passage stands in its file, in code points. `text` is without markup. */
export interface Place {
  readonly file: string;
  readonly offset: number;
  readonly length: number;
  readonly language: string;
  readonly text: string;
}

export interface Finding {
  readonly suspect: Place;
  readonly source: Place;
  readonly score: number | null;
  readonly evidence: number;
}

export const CAVEAT =
  "A close match is evidence, not a verdict: it may be a quotation, or both texts may draw on a third.";

export function findingsOf({ suspect, sources, passages }: Report): Finding[] {
  const inSuspect = placesIn(suspect);
  const inSource = sources.map(placesIn);
  return passages.map(({ suspect, source, score, evidence }) => ({
    suspect: inSuspect(suspect),
    source: inSource[source.index](source),
    score,
    evidence,
  }));
}

/** One sentence on how much was found, and in how much that was searched. */
export function summarize({ suspect, sources, skipped, passages }: Report): string {
  const left = skipped.length > 0 ? ` (${skipped.length} more could not be compared)` : "";
  const searched = `${counted(sources.length, "source")}${left}`;
  if (passages.length === 0) return `No matching passage was found in ${searched}.`;
  const covered = passages.reduce((sum, { suspect: { start, end } }) => sum + end - start, 0);
  const percent = Math.round((100 * covered) / suspect.text.trim().length);
  const share = percent > 0 ? `${percent}%` : "under 1%";
  return `Found ${counted(passages.length, "matching passage")}, ${share} of the text, in a search of ${searched}.`;
}

export function describePlace({ language, offset, length }: Place): string {
  return `${language}, offset ${offset}, length ${length}`;
}

function placesIn({ file, text, origin, encoder }: NamedDocument): (span: TextSpan) => Place {
  const toCodePoints = codePointOffsets(origin?.text ?? text);
  return (span) => {
    const { start, end } = origin?.locate(span) ?? span;
    return {
      file,
      offset: toCodePoints(start),
      length: toCodePoints(end) - toCodePoints(start),
      language: encoder.language,
      text: text.slice(span.start, span.end),
    };
  };
}
