import type { DecodeOptions } from "../decoding/decode-text.js";
import { noText } from "../errors.js";
import type { Source } from "../source.js";
import type { Cue, SubtitleFormat } from "./cue.js";
import type { Extract } from "./html.js";
import { type Origin, originOf } from "./origin.js";
import type { PageReader } from "./pdf/line.js";
import { cuePieces, parseSubtitles, subtitleFormat } from "./read-subtitles.js";
import { refuseOtherSubtitles } from "./refuse-subtitles.js";
import { refuseTranslations } from "./refuse-translations.js";
import { wholeBytes, wholeText } from "./whole.js";

export type DocumentFormat =
  "text" | "html" | "markdown" | "docx" | "epub" | "pdf" | SubtitleFormat;

export interface TextDocument {
  format: DocumentFormat;
  /** Plain text as it is in the file. Otherwise its blocks, with a blank line between them. */
  text: string;
  /** Only for subtitles. */
  cues?: Cue[];
  /** The way from `text` back to the file. Plain text needs none, and DOCX, EPUB and PDF have none. */
  origin?: Origin;
}

const EXTENSIONS = new Map<string, DocumentFormat>([
  ["txt", "text"],
  ["html", "html"],
  ["htm", "html"],
  ["xhtml", "html"],
  ["md", "markdown"],
  ["markdown", "markdown"],
  ["srt", "srt"],
  ["vtt", "vtt"],
]);
const PDF_START = /^\s*%PDF-/;
const PAGE_START = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html[\s>])/i;

/**
 * The text of a plain, HTML, Markdown, DOCX, EPUB, PDF, SRT or WebVTT file. The name tells HTML and
 * Markdown, and the content the rest. Each parser is loaded when it is first needed.
 *
 * @throws `CLSTS_EMPTY_FILE` if it has no text, `CLSTS_FILE_TOO_LARGE`, and `CLSTS_INVALID_DOCUMENT`
 * if it is damaged or encrypted, or is TMX, XLIFF or PO.
 */
export function readDocument(source: Source, options: DecodeOptions = {}): Promise<TextDocument> {
  return readDocumentWith(pagesInThisThread, source, options);
}

export async function* pagesInThisThread(name: string, bytes: Uint8Array): ReturnType<PageReader> {
  yield* (await import("./pdf/read-pages.js")).readPages(name, bytes);
}

/** As `readDocument`, with a choice of where PDF.js runs. */
export async function readDocumentWith(
  readPages: PageReader,
  source: Source,
  options: DecodeOptions,
): Promise<TextDocument> {
  const document = await parse(source.name, await wholeBytes(source), options, readPages);
  if (document.text.trim() === "") throw noText(source.name);
  return document;
}

async function parse(
  name: string,
  bytes: Uint8Array,
  options: DecodeOptions,
  readPages: PageReader,
): Promise<TextDocument> {
  const head = new TextDecoder().decode(bytes.subarray(0, 1024));
  // A server or a mail program may have put something before the signature.
  if (PDF_START.test(head) || (/\.pdf$/i.test(name) && head.includes("%PDF-"))) {
    const { pdfText } = await import("./pdf/pdf-text.js");
    return { format: "pdf", text: await pdfText(name, readPages(name, bytes), options.onWarning) };
  }
  if (head.startsWith("PK\x03\x04")) {
    const text = await (await import("./docx.js")).docxText(name, bytes);
    if (text !== undefined) return { format: "docx", text };
    const book = await (await import("./epub.js")).epubText(name, bytes);
    if (book !== undefined) return { format: "epub", text: book };
  }
  const named = EXTENSIONS.get(/\.(\w+)(?:\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "");
  if (named ? named === "html" : PAGE_START.test(head)) {
    const { pageEncoding, extractHtml } = await import("./html.js");
    const encoding = options.encoding ?? pageEncoding(bytes);
    const page = await wholeText(name, bytes, { ...options, encoding });
    return marked("html", page, extractHtml(name, page));
  }

  const text = await wholeText(name, bytes, options);
  refuseTranslations(name, text);
  refuseOtherSubtitles(name, text);
  const format = subtitleFormat(text) ?? named ?? "text";
  if (format === "markdown") {
    return marked(format, text, (await import("./markdown.js")).extractMarkdown(name, text));
  }
  if (format !== "srt" && format !== "vtt") return { format, text };
  const cues = await parseSubtitles(name, text, format, options);
  const blocks = cues.map((cue) => cue.text.replace(/\s+/g, " ")).filter((block) => block !== "");
  const extract = { text: blocks.join("\n\n"), pieces: cuePieces(text, cues) };
  return { ...marked(format, text, extract), cues };
}

function marked(format: DocumentFormat, file: string, { text, pieces }: Extract): TextDocument {
  return { format, text, origin: originOf(file, text, pieces) };
}
