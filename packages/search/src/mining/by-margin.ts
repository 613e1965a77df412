// Mining in three stages. The middle one, `findNearest`, takes nearly all the time, and can be shared out.
import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { Workload } from "../workload.js";
import { judge } from "./confidence.js";
import { candidatesOf } from "./margins.js";
import { findNearest, type Nearest } from "./nearest.js";
import type { MinedPair, UnscoredPair } from "./pair.js";
import { type Surface, surfaceOf } from "./surface.js";

/** A text that takes part, and its place in the input. */
interface Entry extends Surface {
  readonly index: number;
  readonly text: EncodedText;
}

/** The mutual best pairs that reach the minimum confidence. */
export async function mineByMargin(
  workload: Workload,
  options: Engine & Control & { minimumConfidence: number; copies?: boolean },
): Promise<MinedPair[]> {
  const entries = chooseEntries(workload, options);
  const [sources, targets] = entries.map((side) => side.map(({ text }) => text));
  if (sources.length === 0 || targets.length === 0) return [];
  const nearest = await findNearest(sources, targets, options);
  return scorePairs(choosePairs(entries, nearest, options.minimumConfidence), workload);
}

/** The sources' entries and the targets'. */
export function chooseEntries(
  { queries, corpus }: Omit<Workload, "scorer">,
  { copies }: { copies?: boolean },
): Entry[][] {
  const wordings = [distinct(queries), distinct(corpus)];
  // A text that stands on both sides is its own best match, and would hide its translation.
  return wordings.map((side, at) =>
    [...side.values()].filter(({ wording }) => copies || !wordings[1 - at].has(wording)),
  );
}

/** `nearest` names the entries by their places. */
export function choosePairs(
  [sources, targets]: readonly (readonly Entry[])[],
  nearest: Nearest,
  minimumConfidence: number,
): UnscoredPair[] {
  return judge(candidatesOf(nearest), sources, targets)
    .filter(({ confidence }) => confidence >= minimumConfidence)
    .map((pair) => ({
      ...pair,
      source: sources[pair.source].index,
      target: targets[pair.target].index,
    }));
}

/** Those of `pairs` that have a score. */
export function scorePairs(
  pairs: readonly UnscoredPair[],
  { queries, corpus, scorer }: Workload,
): MinedPair[] {
  return pairs.flatMap(({ source, target, margin, confidence }) => {
    const score = scorer.score(queries[source], corpus[target]);
    return score === null ? [] : { source, target, score, margin, confidence };
  });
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
