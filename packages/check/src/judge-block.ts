import type { Scorer } from "@clsts/scorers";
import { guardScorer, scoreUnlessTooLong } from "@clsts/scorers/internal";
import type { Entry, Finding } from "./entry.js";
import type { Inspection } from "./inspect.js";
import { judgeMeaning, scoresTooLow, typicalScore } from "./meaning.js";
import { opening, type WeakestPart } from "./parts.js";
import type { ScoredPair } from "./rivals.js";

/** The findings of the `current` block, whose meaning is judged beside that of the other two. */
export function* judgeBlock<Item extends Entry>(
  previous: Inspection<Item>[],
  current: Inspection<Item>[],
  next: Inspection<Item>[],
  scorer?: Scorer,
): Generator<Finding<Item>> {
  const scored = [...previous, ...current, ...next].filter(isScored);
  const window = scored.map(({ pair }) => pair);
  const typical = typicalScore(window);
  const scoresOf = reportedScores(window, scorer);
  let position = previous.filter(({ pair }) => pair).length;
  for (const { entry, faults, pair, weakest } of current) {
    const verdict = pair && judgeMeaning(window, position++, typical);
    if (verdict?.problem === "misplaced") {
      const reason = "The translation fits another entry's source better than its own.";
      const belongsTo = scored[verdict.belongsTo].entry;
      yield { entry, problem: "misplaced", reason, ...(pair && scoresOf(pair)), belongsTo };
    } else if (verdict) {
      const reason = "The translation has little of the source's meaning.";
      yield { entry, problem: "mistranslated", reason, ...(pair && scoresOf(pair)) };
    } else if (weakest && scoresTooLow(weakest.pair, typical)) {
      yield {
        entry,
        problem: "mistranslated",
        reason: describePart(weakest),
        ...scoresOf(weakest.pair),
      };
    }
    for (const fault of faults) yield { entry, ...fault };
  }
}

function describePart({ side, pair }: WeakestPart): string {
  const [own, other] = side === "source" ? ["source", "translation"] : ["translation", "source"];
  const words = pair[side].text.tokens.map(({ text }) => text);
  return `A part of the ${own} has no counterpart in the ${other}, near ${opening(words)}`;
}

function isScored<Item>(
  inspection: Inspection<Item>,
): inspection is Inspection<Item> & { pair: ScoredPair } {
  return inspection.pair !== undefined;
}

/** Most blocks have no finding, so the scorer is prepared only when one is due. */
function reportedScores(window: readonly ScoredPair[], scorer?: Scorer) {
  if (!scorer) return ({ score }: ScoredPair) => ({ score });
  const guarded = guardScorer(scorer);
  const textsOf = (side: "source" | "target") => window.map((pair) => pair[side].text);
  let prepared: Scorer | undefined;
  return ({ source, target, score }: ScoredPair) => {
    prepared ??= guarded.prepare?.(textsOf("source"), textsOf("target")) ?? guarded;
    const opinion = scoreUnlessTooLong(prepared, source.text, target.text);
    return { score, secondOpinion: { scorer: scorer.name, score: opinion } };
  };
}
