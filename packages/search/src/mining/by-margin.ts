// Mining in three stages. The middle one, `findNearest`, takes nearly all the time, and can be shared out.
import type { Control } from "@clsts/kernels";
import type { EncodedText, Scorer } from "@clsts/scorers";
import type { Engine, Workload } from "../engine.js";
import { judge } from "./confidence.js";
import { candidatesOf } from "./margins.js";
import { findNearest, type Nearest } from "./nearest.js";
import type { MinedPair } from "./pair.js";
import { type Surface, surfaceOf } from "./surface.js";

/** A text that takes part, and its place in the input. */
export interface Entry extends Surface {
  readonly index: number;
  readonly text: EncodedText;
}

/** The mutual best pairs that reach the confidence. */
export async function mineByMargin(
  workload: Workload,
  options: Engine & Control & { confidence: number; copies?: boolean },
): Promise<MinedPair[]> {
  const entries = chooseEntries(workload, options);
  const [sources, targets] = entries.map((side) => side.map(({ text }) => text));
  if (sources.length === 0 || targets.length === 0) return [];
  const nearest = await findNearest(sources, targets, options);
  return choosePairs(entries, nearest, { ...options, scorer: workload.scorer });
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
  options: { confidence: number; scorer: Scorer },
): MinedPair[] {
  return judge(candidatesOf(nearest), sources, targets).flatMap((pair) => {
    const { margin, confidence } = pair;
    if (confidence < options.confidence) return [];
    const [source, target] = [sources[pair.source], targets[pair.target]];
    const score = options.scorer.score(source.text, target.text);
    if (score === null) return [];
    return { source: source.index, target: target.index, score, margin, confidence };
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
