import { inputError } from "@clsts/errors";
import { partAsides } from "./asides.js";
import { inReadingOrder } from "./columns.js";
import { joinLines } from "./join-lines.js";
import { DOT_LEADER, type Line } from "./line.js";
import { withoutListMarkers } from "./list-markers.js";
import { paragraphsOf } from "./paragraphs.js";
import { withoutRunningHeads } from "./running-heads.js";

/** What PDF.js gives for a glyph whose font does not say which letter it is. */
const UNKNOWN_GLYPH = /[\p{Cc}\p{Co}\ufffd]/gu;
/** Fonts draw a radical and its ideograph with one glyph, and some programs name the radical. */
const RADICAL = /[\u2f00-\u2fd5]/g;

/** The paragraphs of a PDF's pages, with a blank line between them. */
export async function pdfText(
  name: string,
  reading: AsyncIterable<Line[]>,
  onWarning?: (message: string) => void,
): Promise<string> {
  const drawn: Line[][] = [];
  for await (const lines of reading) drawn.push(lines);
  const pages = withoutRunningHeads(drawn).map(inReadingOrder);
  const { bodies, asides } = partAsides(pages);
  const paragraphs = [...paragraphsOf(bodies), ...asides.flatMap((aside) => paragraphsOf([aside]))];
  const text = joinLines(withoutListMarkers(paragraphs))
    .map((paragraph) => paragraph.replace(DOT_LEADER, " ").trim())
    .filter((paragraph) => paragraph !== "")
    .join("\n\n");

  if (text === "") {
    const message = `${name} has no text: its pages are scans or pictures. Run OCR on it first, for example with ocrmypdf.`;
    throw inputError("CLSTS_EMPTY_FILE", message);
  }
  const known = text.replace(UNKNOWN_GLYPH, (glyph) => (glyph === "\n" ? glyph : ""));
  if (known.length < 0.8 * text.length) {
    const message = `${name} has fonts that do not say which letters they draw. Export it again from its source, or run OCR on it.`;
    throw inputError("CLSTS_INVALID_DOCUMENT", message);
  }
  // A book has some blank pages.
  const blank = pages.filter((lines) => lines.length === 0).length;
  if (blank > pages.length / 5) {
    onWarning?.(`${name} has no text on ${blank} of its ${pages.length} pages. Scans need OCR.`);
  }
  return known.replace(RADICAL, (radical) => radical.normalize("NFKC"));
}
