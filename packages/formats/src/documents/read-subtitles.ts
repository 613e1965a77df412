import { inputError } from "@clsts/errors";
import type { DecodeOptions } from "../decoding/decode-text.js";
import { noText } from "../errors.js";
import type { Source } from "../source.js";
import { type Cue, type SubtitleFormat, TIMING } from "./cue.js";
import { lineRanges, narrow, type Piece } from "./origin.js";
import { refuseOtherSubtitles } from "./refuse-subtitles.js";
import { wholeBytes, wholeText } from "./whole.js";

/** A CRLF file that was converted to CRLF once more ends its lines in CR CR LF. */
const LINE_END = /\r{0,2}\n|\r/;
/** A time and an arrow, or two times and what a word processor made of the arrow. */
const BROKEN_TIMING = /^\s*-?\d+:\d+[\d:,. ]*-+ ?>|--> *\d+:\d+:\d|:\d\d[,.]\d{3}.{1,5}\d\d:\d\d:/;
const VTT_ASIDE = /^\ufeff?(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const SRT_STYLING = /<\/?(?:[ibus]|font(?:\s[^<>]*)?)>|\{\\[^{}]*\}/gi;
/** A phonetic guide. WebVTT lets the last one of a ruby go without its end tag. */
const RUBY_TEXT = /<rt(?:[.\s][^<>]*)?>.*?(?=<\/r(?:t|uby)>|$)/gs;
/** WebVTT ignores the tags that it does not know. A `<` that opens none is kept, as in "a < b". */
const VTT_TAG = /<(?:\/?[a-zA-Z][^<>]*|[\d:.]+)>/g;
/** The time of a single word, as in YouTube's automatic captions. */
const WORD_TIME = /<\d[\d:.]+><c[.>]/;

/**
 * The cues of an SRT or WebVTT file, in the file's order.
 *
 * @throws `CLSTS_EMPTY_FILE` if it has no cue, `CLSTS_FILE_TOO_LARGE`, and `CLSTS_INVALID_DOCUMENT`
 * for broken times or another format of subtitles.
 */
export async function readSubtitles(source: Source, options: DecodeOptions = {}): Promise<Cue[]> {
  const text = await wholeText(source.name, await wholeBytes(source), options);
  refuseOtherSubtitles(source.name, text);
  return parseSubtitles(source.name, text, subtitleFormat(text) ?? "srt", options);
}

/** The kind of subtitles that a text starts as, if any. */
export function subtitleFormat(text: string): SubtitleFormat | undefined {
  const [first, second = ""] = text.trimStart().slice(0, 200).split(LINE_END);
  if (/^WEBVTT(?:\s|$)/.test(first)) return "vtt";
  return TIMING.test(isCounter(first) ? second : first) ? "srt" : undefined;
}

export async function parseSubtitles(
  name: string,
  text: string,
  format: SubtitleFormat,
  { onWarning }: DecodeOptions,
): Promise<Cue[]> {
  const lines = text.split(LINE_END);
  const cut = startOfCutCue(lines, format);
  if (cut !== undefined) {
    onWarning?.(`${name}, line ${cut + 1}: the file ends in an unfinished cue, which is skipped.`);
  }
  const cues = gatherCues(name, lines.slice(0, cut), format);
  if (cues.length === 0) throw noText(name);
  const unstyle = await unstyler(name, format);
  const plain = cues.map((cue) => ({ ...cue, text: unstyle(cue.text).trim() }));
  return format === "vtt" && WORD_TIME.test(text) ? withoutRolledLines(plain) : plain;
}

function gatherCues(name: string, lines: string[], format: SubtitleFormat): Cue[] {
  const cues: Cue[] = [];
  let inAside = false;
  for (const [index, line] of lines.entries()) {
    const times = TIMING.exec(line);
    const previous = lines[index - 1] ?? "";
    // In WebVTT a line of spaces ends neither a cue nor a note.
    if (previous === "" || (cues.length === 0 && !inAside))
      inAside = format === "vtt" && VTT_ASIDE.test(line);
    if (times) {
      const [start, end] = [times.slice(1, 5), times.slice(5)].map(milliseconds);
      cues.push({ line: index + 1, start, end, text: "" });
      inAside = false;
      continue;
    }
    if (inAside || line.trim() === "") continue;
    const isLabel = format === "vtt" ? previous.trim() === "" : isCounter(line);
    if (isLabel && /\d\s*-+ ?>/.test(lines[index + 1] ?? "")) continue;
    const cue = cues.at(-1);
    if (!cue || BROKEN_TIMING.test(line)) {
      const message = `${name}, line ${index + 1}: a subtitle's times were expected. Write them as 00:01:02,500 --> 00:01:04,000.`;
      throw inputError("CLSTS_INVALID_DOCUMENT", message);
    }
    cue.text += `${line}\n`;
  }
  return cues;
}

/** Where the last block starts, if it breaks off in a cue's label or times. */
function startOfCutCue(lines: string[], format: SubtitleFormat): number | undefined {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const start = lines.lastIndexOf("", last) + 1;
  if (last - start > 1 || VTT_ASIDE.test(lines[start] ?? "")) return undefined;
  // Times that no line end follows may have lost digits.
  if (lines.slice(start, -1).some((line) => TIMING.test(line))) return undefined;
  return format === "vtt" || /^\d[\d:,. >-]*$/.test(lines[last]) ? start : undefined;
}

/** Captions that roll up show each line again in the next two cues, above the new one. */
function withoutRolledLines(cues: Cue[]): Cue[] {
  return cues.flatMap((cue, index) => {
    const lines = cue.text.split("\n");
    if (lines[0] === cues[index - 1]?.text.split("\n").at(-1)) lines.shift();
    const text = lines.join("\n");
    return text === "" ? [] : [{ ...cue, text }];
  });
}

/** Where the cues' words stand in their file. */
export function* cuePieces(file: string, cues: readonly Cue[]): Generator<Piece> {
  const rangeOf = lineRanges(file, LINE_END);
  const pieces = cues.map(({ line, text }, index) => ({
    text,
    ...rangeOf(line, (cues[index + 1]?.line ?? Infinity) - 1),
  }));
  yield* narrow(file, pieces);
}

async function unstyler(name: string, format: SubtitleFormat): Promise<(text: string) => string> {
  if (format === "srt") return (text) => text.replace(SRT_STYLING, "");
  // The character references are those of HTML.
  const { extractHtml } = await import("./html.js");
  return (text) => {
    const untagged = text
      .replace(RUBY_TEXT, "")
      .replace(/<br ?\/?>/gi, "\n")
      .replace(VTT_TAG, "");
    return extractHtml(name, `<pre>${untagged.replaceAll("<", "&lt;")}`).text;
  };
}

function isCounter(line: string): boolean {
  return /^\d+$/.test(line.trim());
}

function milliseconds([hours = "0", minutes, seconds, fraction = ""]: string[]): number {
  const whole = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  return whole * 1000 + Number(fraction.padEnd(3, "0"));
}
