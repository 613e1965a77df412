import { suspectNegations } from "./negations.js";
import { oddsOf } from "./network.js";
import { suspectOmissions } from "./omissions.js";
import { suspectOpposites } from "./opposites.js";
import type { Surroundings } from "./surroundings.js";
import type { Suspicion, WeighedSuspicion } from "./suspicion.js";
import { evidenceOfSwap } from "./swaps.js";
import { suspectUnrelated } from "./unrelated.js";
import { NETWORKS } from "./weights.js";

const GLARING_ODDS = 1;
const NONE: readonly WeighedSuspicion[] = [];

/**
 * For each pair from a place on, all that it is suspected of, the likeliest first. Evidence is
 * costly, so each kind first clears most pairs by their scores, lengths and the finders' reports.
 */
export function* suspicionsFrom(
  surroundings: Surroundings,
  start: number,
): Generator<readonly WeighedSuspicion[], never> {
  let withPrevious = evidenceOfSwap(surroundings, start - 1);
  for (let place = start; ; place++) {
    const pair = surroundings.pairs[place];
    const withNext = evidenceOfSwap(surroundings, place);
    const suspicions: Suspicion[] = suspectUnrelated(surroundings, place);
    if (withPrevious)
      suspicions.push({ kind: "swap", evidence: withPrevious, belongsTo: place - 1 });
    if (withNext) suspicions.push({ kind: "swap", evidence: withNext, belongsTo: place + 1 });
    if (!pair.isCut) {
      suspicions.push(
        ...suspectNegations(pair, surroundings),
        ...suspectOpposites(pair, surroundings),
        ...suspectOmissions(pair, surroundings),
      );
    }
    yield suspicions.length === 0
      ? NONE
      : suspicions.map(weigh).sort((one, other) => other.odds - one.odds);
    withPrevious = withNext;
  }
}

function weigh(suspicion: Suspicion): WeighedSuspicion {
  const odds = oddsOf(suspicion.evidence, NETWORKS[suspicion.kind]);
  return { ...suspicion, odds: suspicion.isGlaring ? Math.max(odds, GLARING_ODDS) : odds };
}
