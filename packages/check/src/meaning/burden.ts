// The networks learn from planted faults, which are common. Real ones are rare, and so a suspicion
// that a free translation also raises has more to prove.
import type { Message } from "../message.js";
import type { Pair } from "./pair.js";
import { isReworded } from "./rewordings.js";
import type { Suspicion } from "./suspicion.js";

/** A negation is lost where all else is word for word. A paraphrase has a word or some length to spare. */
const LOST_NEGATION = { literal: -1.05, spare: 2, stretch: 2 };
/** An added one is more often real, unless a word of the source has no counterpart. */
const ADDED_NEGATION = { mostSpare: 0.45, spare: 4 };
/** "Hide" is rightly "do not show". */
const NEGATED_OPPOSITE = 1.5;
/** Labels that mean nearly the same fit each other's translations, with little gain. */
const SWAP = { mostWords: 3, leastGain: 0.6, synonyms: 3, labels: 1, sentences: 0.3 };
/** A label is often named anew, and a short phrase about a field has too little to go by. */
const UNRELATED = { fewestWords: 4, fewestBesideField: 9, withoutRival: 0.9 };
const OMISSION = 1.2;

/** What is taken from a suspicion's odds. `isProse` is whether it stands in running text. */
export function burdenOf(
  suspicion: Suspicion,
  pair: Pair,
  source: Message | undefined,
  isProse: boolean,
): number {
  if (isReworded(suspicion, pair)) return Infinity;
  const { kind, evidence } = suspicion;
  switch (kind) {
    case "negation":
      return negationBurden(evidence);
    case "opposite":
      return NEGATED_OPPOSITE * evidence.isNegatedOnce;
    case "omission":
      return OMISSION;
    case "swap":
      if (evidence.fewestWords > Math.log(SWAP.mostWords)) return SWAP.sentences;
      return evidence.coverGain < SWAP.leastGain ? SWAP.synonyms : SWAP.labels;
    case "unrelated":
      return isProse ? 0 : unrelatedBurden(suspicion, pair, source);
  }
}

function negationBurden({ isInSource, mostSpare, stretch }: Suspicion["evidence"]): number {
  if (!isInSource) return ADDED_NEGATION.spare * Math.max(0, mostSpare - ADDED_NEGATION.mostSpare);
  const { literal, spare, stretch: length } = LOST_NEGATION;
  return literal + spare * mostSpare + length * Math.max(0, stretch);
}

function unrelatedBurden({ belongsTo }: Suspicion, pair: Pair, source?: Message): number {
  const { words } = pair.source.text;
  const count = words.filter(({ form }) => /\p{L}/u.test(form)).length;
  if (count < UNRELATED.fewestWords) return Infinity;
  if (belongsTo !== undefined) return 0;
  const hasValues = count < words.length || (source?.fields.length ?? 0) > 0;
  return hasValues && count < UNRELATED.fewestBesideField ? Infinity : UNRELATED.withoutRival;
}
