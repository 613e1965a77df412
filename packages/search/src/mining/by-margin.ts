import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import type { Host } from "../host.js";
import { stage } from "../progress.js";
import type { Sides } from "../workload.js";
import { judge } from "./confidence.js";
import { type Candidate, candidatesOf, findPartners, rivalsOf } from "./margins.js";
import type { MinedPair } from "./pair.js";
import { type Surface, surfaceOf } from "./surface.js";

/** A text that takes part, and its place in the input. */
interface Entry extends Surface {
  readonly index: number;
  readonly text: EncodedText;
}

/** The mutual best pairs that reach the minimum confidence, and that the scorer upholds. */
export async function mineByMargin(
  host: Host,
  sides: Sides,
  options: Control & { minimumConfidence: number; copies?: boolean },
): Promise<MinedPair[]> {
  const [sources, targets] = chooseEntries(sides, options.copies);
  if (sources.length === 0 || targets.length === 0) return [];
  const [ours, theirs] = [sources, targets].map((side) => side.map(({ text }) => text));
  const forward = await findPartners(host, ours, theirs, stage(options, 0, 0.48));
  const backward = await findPartners(host, theirs, ours, stage(options, 0.48, 0.96));
  const lower = guardScorer(host.scorer).fromWeighted?.lower;
  const contradictionOf = ({ source, target }: Candidate) =>
    lower?.(1, ours[source], theirs[target]).contradiction ?? 0;
  const chosen = judge(candidatesOf(forward, backward), sources, targets, contradictionOf).filter(
    ({ confidence }) => confidence >= options.minimumConfidence,
  );

  // The confidence rests on what `weighted` sees. Any other scorer is shown each pair's rivals too.
  const contests = chosen.map(({ source, target }) => [
    [source, target],
    ...(host.scorer.fromWeighted
      ? []
      : [
          ...rivalsOf(forward, source, target).map((at) => [source, forward.texts[at]]),
          ...rivalsOf(backward, target, source).map((at) => [backward.texts[at], target]),
        ]),
  ]);
  const pairs = {
    queries: Int32Array.from(contests.flat(), ([source]) => sources[source].index),
    texts: Int32Array.from(contests.flat(), ([, target]) => targets[target].index),
  };
  const scores = await host.score(sides, pairs, stage(options, 0.96, 1));
  let next = 0;
  return chosen.flatMap(({ source, target, margin, confidence }, at) => {
    const [score, ...rivals] = scores.subarray(next, next + contests[at].length);
    next += contests[at].length;
    if (!isUpheld(score, rivals)) return [];
    return {
      source: sources[source].index,
      target: targets[target].index,
      score,
      margin,
      confidence,
    };
  });
}

/**
 * A scorer's scale is not known, so it rejects a pair by preferring a rival, or by giving it no
 * score or 0. A score below 0, such as a negated distance, has to beat a rival.
 */
function isUpheld(score: number, rivals: readonly number[]): boolean {
  const scored = rivals.filter((rival) => !Number.isNaN(rival));
  if (score > 0) return scored.every((rival) => rival <= score);
  return score < 0 && scored.length > 0 && scored.every((rival) => rival < score);
}

/** The sources' entries and the targets'. */
function chooseEntries({ queries, corpus }: Sides, copies?: boolean): Entry[][] {
  const wordings = [distinct(queries), distinct(corpus)];
  // A text that stands on both sides is its own best match, and would hide its translation.
  return wordings.map((side, at) =>
    [...side.values()].filter(({ wording }) => copies || !wordings[1 - at].has(wording)),
  );
}

/** The first text of each wording. Repeats would be each other's rivals, and leave no margin. */
function distinct(texts: readonly EncodedText[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [index, text] of texts.entries()) {
    const { wording, length, numbers } = surfaceOf(text);
    if (text.words.length === 0 || entries.has(wording)) continue;
    entries.set(wording, { wording, length, numbers, index, text });
  }
  return entries;
}
