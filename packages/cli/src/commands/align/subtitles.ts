import { type SubtitleFormat, writeSubtitles } from "@clsts/formats";
import { type Group, textOf } from "./align-files.js";
import type { Times, Unit } from "./read-documents.js";

type Side = "source" | "target";

/** A cue for each group, source above target, on the source's clock if it has one. */
export function subtitles(groups: Group[], format: SubtitleFormat): Iterable<string> {
  const [lead, other]: Side[] = groups.some(({ source }) => timesOf(source))
    ? ["source", "target"]
    : ["target", "source"];
  // Two releases of a film often differ in timing, so the nearest pair sets the other's clock.
  const lags = groups.map((group) => {
    const [own, others] = [timesOf(group[lead]), timesOf(group[other])];
    return own && others && others.start - own.start;
  });
  let lag = lags.find((value) => value !== undefined) ?? 0;

  const cues: (Times & { text: string })[] = [];
  for (const [index, group] of groups.entries()) {
    lag = lags[index] ?? lag;
    const times = timesOf(group[lead]) ?? timesOf(group[other], -lag);
    // A sentence of a transcript that no cue translates has no time, and is left out.
    if (!times || times.end < 0) continue;
    cues.push({ ...times, text: `${textOf(group.source)}\n${textOf(group.target)}` });
  }
  return writeSubtitles(
    cues.sort((a, b) => a.start - b.start),
    { format },
  );
}

function timesOf(units: Unit[], shift = 0): Times | undefined {
  const times = units.flatMap((unit) => unit.times ?? []);
  if (times.length === 0) return undefined;
  return {
    start: Math.min(...times.map(({ start }) => start)) + shift,
    end: Math.max(...times.map(({ end }) => end)) + shift,
  };
}
