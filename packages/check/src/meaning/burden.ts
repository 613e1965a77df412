// The networks learn from planted faults, which are common. Real ones are rare, and so a suspicion
// that a free translation also raises has more to prove.
import type { Message } from "../message.js";
import { type Cues, statesAbility } from "./cues.js";
import { OTHER_SIDE, type Pair, type SideName } from "./pair.js";
import type { Suspicion } from "./suspicion.js";

type Evidence = Suspicion["evidence"];

/** A negation is lost where all else is word for word. A paraphrase has a word or some length to spare. */
const LOST_NEGATION = { literal: -1, spare: 2, stretch: 2 };
/** A word that the catalogue hardly has without a negation, as "удалось", shows where one was. */
const WIDOW = { share: 0.75, support: 1.5 };
/** The source says that a thing cannot be done, and the translation that it can. */
const INABILITY = /\b(?:unable to|failed to|can ?not|could not|(?:ca|could)n['’]t)\b/i;
const MADE_POSSIBLE = 4;
/** Translators add one far more often to put a thing another way than by a slip. */
const ADDED_NEGATION = { base: 1.5, mostSpare: 0.35, spare: 6 };
/** The other text may say it with a negation of its own, or with a negative word that is left over. */
const ANSWERED = { fusedNegativity: 0.25, spareNegativity: 0.65, burden: 2.5 };
/** A long text is recast as a whole. Both texts' words count. */
const LONG = { words: 40, burden: 2 };
/** "Hide" is rightly "do not show". */
const NEGATED_OPPOSITE = 1.5;
/** Two words that the catalogue keeps pairing are its terms, and one with a close counterpart is translated. */
const USUAL_OPPOSITE = { association: 0.35, rival: 0.7, burden: 2 };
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
  cues: Cues,
): number {
  const { kind, evidence } = suspicion;
  switch (kind) {
    case "negation":
      return (
        negationBurden(evidence) +
        answerBurden(evidence) +
        lengthBurden(evidence) -
        (isMadePossible(suspicion, pair, cues) ? MADE_POSSIBLE : 0)
      );
    case "opposite":
      return oppositeBurden(evidence) + lengthBurden(evidence);
    case "omission":
      return OMISSION;
    case "swap":
      if (evidence.fewestWords > Math.log(SWAP.mostWords)) return SWAP.sentences;
      return evidence.coverGain < SWAP.leastGain ? SWAP.synonyms : SWAP.labels;
    case "unrelated":
      return isProse ? 0 : unrelatedBurden(suspicion, pair, source);
  }
}

/** Whether a side's negation has two of the burdens that show at once. In running text none outweighs them. */
export function isPastProof(pair: Pair, side: SideName): boolean {
  const isAnswered = pair[OTHER_SIDE[side]].negations.length > 0;
  const isLong = pair.source.size + pair.target.size > LONG.words;
  return Number(side === "target") + Number(isAnswered) + Number(isLong) >= 2;
}

export function hasWidow({ widowed }: Evidence): boolean {
  return widowed > WIDOW.share;
}

function negationBurden(evidence: Evidence): number {
  const { isInSource, mostSpare, stretch } = evidence;
  if (!isInSource) {
    const { base, spare, mostSpare: usual } = ADDED_NEGATION;
    return base + spare * Math.max(0, mostSpare - usual);
  }
  const { literal, spare, stretch: length } = LOST_NEGATION;
  const support = hasWidow(evidence) ? WIDOW.support : 0;
  return literal + spare * mostSpare + length * Math.max(0, stretch) - support;
}

function isMadePossible({ source, evidence }: Suspicion, pair: Pair, cues: Cues): boolean {
  if (!source || answerBurden(evidence) > 0) return false;
  return INABILITY.test(pair.source.prose) && statesAbility(pair, cues);
}

function answerBurden({ otherNegations, fusedNegativity, spareNegativity }: Evidence): number {
  const mayBeAnswered =
    otherNegations > 0 ||
    fusedNegativity > ANSWERED.fusedNegativity ||
    spareNegativity > ANSWERED.spareNegativity;
  return mayBeAnswered ? ANSWERED.burden : 0;
}

function oppositeBurden(evidence: Evidence): number {
  const { isNegatedOnce, isBesideNegation, association, sourceRival } = evidence;
  const isUsual = association > USUAL_OPPOSITE.association || sourceRival > USUAL_OPPOSITE.rival;
  return (
    NEGATED_OPPOSITE * (isNegatedOnce + isBesideNegation) + (isUsual ? USUAL_OPPOSITE.burden : 0)
  );
}

function lengthBurden({ words }: Evidence): number {
  return words > Math.log(LONG.words) ? LONG.burden : 0;
}

function unrelatedBurden({ belongsTo }: Suspicion, pair: Pair, source?: Message): number {
  const { words } = pair.source.text;
  const count = words.filter(({ form }) => /\p{L}/u.test(form)).length;
  if (count < UNRELATED.fewestWords) return Infinity;
  if (belongsTo !== undefined) return 0;
  const hasValues = count < words.length || (source?.fields.length ?? 0) > 0;
  return hasValues && count < UNRELATED.fewestBesideField ? Infinity : UNRELATED.withoutRival;
}
