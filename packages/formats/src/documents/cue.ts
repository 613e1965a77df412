/** One subtitle. */
export interface Cue {
  /** The line of its times in the file, from 1. */
  line: number;
  /** In milliseconds. */
  start: number;
  end: number;
  /** Without styling. Its lines are parted by `\n`. */
  text: string;
}

export type SubtitleFormat = "srt" | "vtt";

/** A live stream's hours may count from 1970. */
const TIME = String.raw`(?:(\d{1,9}):)?(\d{1,2}):(\d{1,2})(?:[,.](\d{1,3}))?`;

/** Captures the hours, minutes, seconds and fraction of the start, and then of the end. */
export const TIMING = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}(?:\s|$)`);
