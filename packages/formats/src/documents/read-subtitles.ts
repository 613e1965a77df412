import type { DecodeOptions } from "../decode-text.js";
import { formatError } from "../errors.js";
import type { Source } from "../source.js";
import { type Cue, type SubtitleFormat, TIMING } from "./cue.js";
import { lineRanges, narrow, type Piece } from "./origin.js";
import { noText, wholeBytes, wholeText } from "./whole.js";

/** A CRLF file that was converted to CRLF once more ends its lines in CR CR LF. */
const LINE_END = /\r{0,2}\n|\r/;
const BROKEN_TIMING = /^\s*-?\d+:\d+[\d:,. ]*-+ ?>/;
const VTT_ASIDE = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const SRT_STYLING = /<\/?(?:[ibus]|font(?:\s[^<>]*)?)>|\{\\[^{}]*\}/gi;
const VTT_STYLING = /<rt>[^<]*|<\/?(?:(?:[ibucv]|ruby|rt|lang|font)(?:[.\s][^<>]*)?|[\d:.]+)>/g;

/** The cues of an SRT or WebVTT file, in the file's order. */
export async function readSubtitles(source: Source, options: DecodeOptions = {}): Promise<Cue[]> {
  const text = await wholeText(source.name, await wholeBytes(source), options);
  return parseSubtitles(source.name, text, subtitleFormat(text) ?? "srt");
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
): Promise<Cue[]> {
  const lines = text.split(LINE_END);
  const cues: Cue[] = [];
  let inAside = false;
  for (const [index, line] of lines.entries()) {
    const times = TIMING.exec(line);
    const opensBlock = (lines[index - 1] ?? "").trim() === "";
    if (opensBlock) inAside = format === "vtt" && VTT_ASIDE.test(line);
    if (times) {
      const [start, end] = [times.slice(1, 5), times.slice(5)].map(milliseconds);
      cues.push({ line: index + 1, start, end, text: "" });
      inAside = false;
      continue;
    }
    if (inAside || line.trim() === "") continue;
    const isLabel = format === "vtt" ? opensBlock : isCounter(line);
    if (isLabel && /\d\s*-+ ?>/.test(lines[index + 1] ?? "")) continue;
    const cue = cues.at(-1);
    if (!cue || BROKEN_TIMING.test(line)) {
      const message = `${name}, line ${index + 1}: a subtitle's times were expected. Write them as 00:01:02,500 --> 00:01:04,000.`;
      throw formatError("CLSTS_INVALID_DOCUMENT", message);
    }
    cue.text += `${line}\n`;
  }
  if (cues.length === 0) throw noText(name);
  const unstyle = await unstyler(format);
  return cues.map((cue) => ({ ...cue, text: unstyle(cue.text).trim() }));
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

async function unstyler(format: SubtitleFormat): Promise<(text: string) => string> {
  if (format === "srt") return (text) => text.replace(SRT_STYLING, "");
  const { extractHtml } = await import("./html.js");
  return (text) =>
    extractHtml(`<pre>${text.replace(VTT_STYLING, "").replaceAll("<", "&lt;")}`).text;
}

function isCounter(line: string): boolean {
  return /^\d+$/.test(line.trim());
}

function milliseconds([hours = "0", minutes, seconds, fraction = ""]: string[]): number {
  const whole = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  return whole * 1000 + Number(fraction.padEnd(3, "0"));
}
