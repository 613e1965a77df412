import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import type { Engine, Workload } from "../engine.js";
import { findNeighbors } from "../neighbors.js";
import { judge } from "./confidence.js";
import { candidatesOf } from "./margins.js";
import type { MinedPair } from "./pair.js";
import { type Surface, surfaceOf } from "./surface.js";

const CANDIDATES = 8;

interface Entry extends Surface {
  readonly index: number;
  readonly text: EncodedText;
}

/** The mutual best pairs that reach the confidence. */
export async function mineByMargin(
  { queries, corpus, scorer }: Workload,
  options: Engine & Control & { confidence: number; copies?: boolean },
): Promise<MinedPair[]> {
  const wordings = [distinct(queries), distinct(corpus)];
  // A text that stands on both sides is its own best match, and would hide its translation.
  const [sources, targets] = wordings.map((side, at) =>
    [...side.values()].filter(({ wording }) => options.copies || !wordings[1 - at].has(wording)),
  );
  if (sources.length === 0 || targets.length === 0) return [];

  const texts = {
    queries: sources.map(({ text }) => text),
    corpus: targets.map(({ text }) => text),
  };
  const neighbors = await findNeighbors(texts, Math.min(CANDIDATES, targets.length), options);
  return judge(candidatesOf(neighbors), sources, targets).flatMap((pair) => {
    const { margin, confidence } = pair;
    if (confidence < options.confidence) return [];
    const [source, target] = [sources[pair.source], targets[pair.target]];
    const score = scorer.score(source.text, target.text);
    if (score === null) return [];
    return { source: source.index, target: target.index, score, margin, confidence };
  });
}

/** The first text of each wording. Repeats would be each other's rivals, and leave no margin. */
function distinct(texts: readonly EncodedText[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [index, text] of texts.entries()) {
    const surface = surfaceOf(text);
    if (text.words.length === 0 || entries.has(surface.wording)) continue;
    entries.set(surface.wording, { ...surface, index, text });
  }
  return entries;
}
