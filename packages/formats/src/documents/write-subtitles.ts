import type { Cue, SubtitleFormat } from "./cue.js";

/**
 * An SRT or WebVTT file, a cue at a time. Blank lines, which would end a cue, are left out.
 * No cues give only WebVTT's first line, or nothing.
 */
export function* writeSubtitles(
  cues: Iterable<Omit<Cue, "line">>,
  { format }: { format: SubtitleFormat },
): Generator<string> {
  const [separator, protect] = format === "vtt" ? [".", escapeVtt] : [",", disarmTiming];
  if (format === "vtt") yield "WEBVTT\n\n";
  let count = 0;
  for (const { start, end, text } of cues) {
    const times = [start, end].map((time) => timestamp(time, separator)).join(" --> ");
    const lines = text
      .split(/[\r\n]/)
      .map((line) => line.replace(/\p{Cc}/gu, " "))
      .filter((line) => line.trim() !== "");
    yield `${[++count, times, ...lines.map(protect)].join("\n")}\n\n`;
  }
}

function escapeVtt(line: string): string {
  return line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** SRT has no escapes, so an arrow that could start a cue gets an invisible word joiner. */
function disarmTiming(line: string): string {
  return line.replaceAll("->", "-\u2060>");
}

function timestamp(time: number, separator: string): string {
  const whole = Math.max(0, Math.round(time));
  const padded = (value: number, width = 2) => String(Math.floor(value)).padStart(width, "0");
  const clock = [whole / 3_600_000, (whole / 60_000) % 60, (whole / 1000) % 60];
  return clock.map((part) => padded(part)).join(":") + separator + padded(whole % 1000, 3);
}
