import { type Candidate, mutualBest } from "./margins.js";
import { lengthMismatch, numberMismatch, type Surface } from "./surface.js";

/** The log-odds that a mutual best pair is a translation, when `USUAL_SHARE` of such pairs are. */
const WEIGHTS = { bias: -4.2, margin: 17, length: -0.4, numbers: -1.5, contradiction: -2 };
const USUAL_SHARE = 0.3;

/** A less certain contradiction between two languages is too often a free translation. */
export const CERTAIN = 0.75;

/** The usual share counts for this many pairs, and equal lengths for this many characters. */
const PRIOR_PAIRS = 10;
const PRIOR_LENGTH = 500;
const ROUNDS = 30;

/** Pairs with this margin are mostly translations, so they show how the languages' lengths compare. */
const CLEAR_MARGIN = 0.3;

/**
 * The mutual best candidates, each with the estimated chance that it is a translation. Texts that
 * certainly contradict each other are none, and leave each other free for another partner.
 */
export function judge(
  candidates: Iterable<Candidate>,
  sources: readonly Surface[],
  targets: readonly Surface[],
  contradictionOf: (pair: Candidate) => number,
): (Candidate & { confidence: number })[] {
  const lengths = { source: PRIOR_LENGTH, target: PRIOR_LENGTH };
  for (const { source, target, margin } of candidates) {
    if (margin < CLEAR_MARGIN) continue;
    lengths.source += sources[source].length;
    lengths.target += targets[target].length;
  }
  const ratio = lengths.target / lengths.source;
  function logOdds(pair: Candidate): number {
    const { source, target, margin } = pair;
    // Most candidates trail their rivals, and have no chance as it is.
    const contradiction = margin > 0 ? contradictionOf(pair) : 0;
    if (contradiction >= CERTAIN) return -Infinity;
    return (
      WEIGHTS.bias +
      WEIGHTS.margin * margin +
      WEIGHTS.length * lengthMismatch(sources[source], targets[target], ratio) +
      WEIGHTS.numbers * numberMismatch(sources[source], targets[target]) +
      WEIGHTS.contradiction * contradiction
    );
  }

  const best = mutualBest(candidates, logOdds).filter(({ merit }) => merit > -Infinity);
  const shift = priorShift(best.map(({ merit }) => merit));
  return best.map(({ merit, ...pair }) => ({ ...pair, confidence: logistic(merit + shift) }));
}

/**
 * What the share of translations in this input adds to each pair's log-odds, by expectation
 * maximisation (Saerens, Latinne and Decaestecker 2002). A doubtful pair is then kept among many
 * translations, and dropped among none.
 */
function priorShift(logOdds: readonly number[]): number {
  let shift = 0;
  for (let round = 0; round < ROUNDS; round++) {
    let expected = PRIOR_PAIRS * USUAL_SHARE;
    for (const value of logOdds) expected += logistic(value + shift);
    shift = logit(expected / (logOdds.length + PRIOR_PAIRS)) - logit(USUAL_SHARE);
  }
  return shift;
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function logit(probability: number): number {
  return Math.log(probability / (1 - probability));
}
