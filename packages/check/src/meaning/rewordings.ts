// Ways to say the same that look like a contradiction. They are too rare for the networks to learn.
// The lists are model-written.
import { hasWidow } from "./burden.js";
import { type Cues, hasStandIn } from "./cues.js";
import type { Pair } from "./pair.js";
import type { Suspicion } from "./suspicion.js";

/** English that is often put with a negation: "outside" is "not within". */
const PUT_NEGATIVELY = /\b(?:outside|maximum|at most|failed|filter|raw|short|must match)\b/i;
/** Denials that are only a part of a word, or that the packs take for plain words. */
const DENYING =
  /(?<!\p{L})(?:вне |plus d[e'’](?! ?\d))|抑[止制]|未定|afgeraden|ください|ないか|(?:m(?:al[ıi]|eli)(?:yd[ıi])?|[\p{L}']{3}s[ıiuü]z|[ae]m[ae]z|m[ae]d[ae]n)(?!\p{L})/iu;
/** A negation fused with its word, "недоступны" or "unzulässig", and English words that may explain one. */
const FUSED = {
  target: /(?<!\p{L})(?:не(?!обх)|un(?!ter)|nie)\p{L}{6}/iu,
  source: /\b(?:un|non)/i,
};
/** English that turns the next word round, or "cause", as in "cause to fail". */
const TURNED = /\b(?:out of|releas\w+ the) \w+$|\bcauses?$/i;

export function isReworded({ kind, source, evidence }: Suspicion, pair: Pair, cues: Cues): boolean {
  const { prose, text } = pair.source;
  if (kind === "negation" && !source) return PUT_NEGATIVELY.test(prose);
  if (kind === "negation") {
    const isFused = FUSED.target.test(pair.target.prose) && !FUSED.source.test(prose);
    if (isFused || DENYING.test(pair.target.prose)) return true;
    return !hasWidow(evidence) && hasStandIn(pair, cues);
  }
  if (kind !== "opposite" || !source) return false;
  return TURNED.test(prose.slice(0, text.tokens[source.last].end));
}
