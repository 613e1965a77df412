// What every output of a search for passages starts from.
import type { SecondOpinion } from "@clsts/scorers";
import { codePointOffsets } from "@clsts/text";
import type { TextSpan } from "../passages/fragments.js";
import type {
  PlagiarismReport,
  ReportedDocument,
  ReportedPassage,
} from "../passages/report-passages.js";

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
  readonly score: number;
  readonly evidence: number;
  readonly quoted: boolean;
  readonly secondOpinion?: SecondOpinion;
}

export const CAVEAT =
  "A close match is evidence, not a verdict: it may be a quotation, or both texts may draw on a third.";

export function findingsOf({ suspect, sources, passages }: PlagiarismReport): Finding[] {
  const inSuspect = placesIn(suspect);
  const inSource = sources.map(placesIn);
  return passages.map(({ suspect, source, score, evidence, quoted, secondOpinion }) => ({
    suspect: inSuspect(suspect),
    source: inSource[source.index](source),
    score,
    evidence,
    quoted,
    secondOpinion,
  }));
}

/** One sentence on how much was found, and in how much that was searched. */
export function summarize({ suspect, sources, passages }: PlagiarismReport): string {
  const skipped = sources.filter(({ language }) => language === null).length;
  const left = skipped > 0 ? ` (${skipped} more could not be compared)` : "";
  const searched = `${counted(sources.length - skipped, "source")}${left}`;
  if (passages.length === 0) return `No matching passage was found in ${searched}.`;
  const covered = passages.reduce((sum, passage) => sum + unquotedLength(passage), 0);
  const percent = Math.round((100 * covered) / suspect.text.trim().length);
  const share = percent > 0 || covered === 0 ? `${percent}%` : "under 1%";
  const found = `Found ${counted(passages.length, "matching passage")}, ${share} of the text, in a search of ${searched}.`;
  const quoting = passages.filter(({ pairs }) => pairs.some(({ quoted }) => quoted)).length;
  if (quoting === 0) return found;
  return `${found} The share leaves out what is quoted in ${counted(quoting, "passage")}.`;
}

function unquotedLength({ suspect, quoted, pairs }: ReportedPassage): number {
  const lengthOf = ({ start, end }: TextSpan) => end - start;
  const inQuotes = pairs.reduce((sum, pair) => sum + (pair.quoted ? lengthOf(pair.suspect) : 0), 0);
  return quoted ? 0 : lengthOf(suspect) - inQuotes;
}

export function describePlace({ language, offset, length }: Place): string {
  return `${language}, offset ${offset}, length ${length}`;
}

/** The tag to write for a document. BCP 47 has one for a language that is not known. */
export function tagOf({ language }: ReportedDocument): string {
  return language ?? "und";
}

function placesIn(document: ReportedDocument): (span: TextSpan) => Place {
  const { name, text, origin } = document;
  const toCodePoints = codePointOffsets(origin?.text ?? text);
  return (span) => {
    const { start, end } = origin?.locate(span) ?? span;
    return {
      file: name,
      offset: toCodePoints(start),
      length: toCodePoints(end) - toCodePoints(start),
      language: tagOf(document),
      text: text.slice(span.start, span.end),
    };
  };
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
