// Ways to say the same that look like a contradiction. They are too rare for the networks to learn.
// The lists are model-written.
import type { Pair } from "./pair.js";
import type { Suspicion } from "./suspicion.js";

/** English that is often put with a negation: "outside" is "not within". */
const PUT_NEGATIVELY = /\b(?:outside|maximum|at most|failed|filter|raw)\b/i;
/** Words that deny with no negator, and that the packs take for plain: "differs", "suppress". */
const DENYING = /отлича|(?<!\p{L})вне |抑[止制]|未定|afgeraden/u;
/** English that turns the next word round, or "cause", as in "cause to fail". */
const TURNED = /\b(?:out of|releas\w+ the) \w+$|\bcauses?$/i;

export function isReworded({ kind, source }: Suspicion, pair: Pair): boolean {
  const { prose, text } = pair.source;
  if (kind === "negation")
    return source ? DENYING.test(pair.target.prose) : PUT_NEGATIVELY.test(prose);
  if (kind !== "opposite" || !source) return false;
  return TURNED.test(prose.slice(0, text.tokens[source.last].end));
}
