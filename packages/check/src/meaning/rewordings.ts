// Ways to say the same that look like a contradiction. They are too rare for the networks to learn.
// The lists are model-written.
import type { Pair } from "./pair.js";
import type { Suspicion } from "./suspicion.js";

/** English that is often put with a negation: "outside" is "not within". */
const PUT_NEGATIVELY = /\b(?:outside|maximum|at most|failed|filter|raw)\b/i;
/** Words that deny with no negator, and that the packs take for plain: "differs", "suppress". */
const DENYING = /отлича|(?<!\p{L})вне |抑[止制]|未定|afgeraden/u;
/** "No name given" is often put as what to do: "Please give a name". */
const DEMAND = {
  target:
    /\b(?:bitte|muss|müssen|debe|hay que|veuillez|doit|lütfen)\b|пожалуйста|требуется|необходимо|ください|必要|请/i,
  source: /please|must|should|need|try|have to|requir/i,
};
/** A negation fused with its word, "недоступны" or "unzulässig", and English words that may explain one. */
const FUSED = { target: /(?<!\p{L})(?:не(?!обх)|un(?!ter))\p{L}{6}/iu, source: /\b(?:un|non)/i };
/** English that turns the next word round, or "cause", as in "cause to fail". */
const TURNED = /\b(?:out of|releas\w+ the) \w+$|\bcauses?$/i;

export function isReworded({ kind, source }: Suspicion, pair: Pair): boolean {
  const { prose, text } = pair.source;
  const isAdded = ({ source, target }: typeof DEMAND) =>
    target.test(pair.target.prose) && !source.test(prose);
  if (kind === "negation" && !source) return PUT_NEGATIVELY.test(prose);
  if (kind === "negation") return DENYING.test(pair.target.prose) || [DEMAND, FUSED].some(isAdded);
  if (kind !== "opposite" || !source) return false;
  return TURNED.test(prose.slice(0, text.tokens[source.last].end));
}
