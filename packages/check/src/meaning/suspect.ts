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
const NONE = [] as const;
/** These need the whole of both texts. */
const OF_WORDS = [suspectNegations, suspectOpposites, suspectOmissions];

/**
 * For each pair from `start` up to `end`, all that it is suspected of, the likeliest first. Evidence
 * is costly, so each kind first clears most pairs by their scores, lengths and the finders' reports.
 */
export function suspectAll(
  surroundings: Surroundings,
  start: number,
  end: number,
): (readonly WeighedSuspicion[])[] {
  const all: (readonly WeighedSuspicion[])[] = [];
  let withPrevious = evidenceOfSwap(surroundings, start - 1);
  for (let place = start; place < end; place++) {
    const withNext = evidenceOfSwap(surroundings, place);
    all.push(suspect(surroundings, place, withPrevious, withNext));
    withPrevious = withNext;
  }
  return all;
}

/** Takes the evidence of a swap with each neighbour, which that neighbour shares. */
function suspect(
  surroundings: Surroundings,
  place: number,
  withPrevious: Suspicion["evidence"] | undefined,
  withNext: Suspicion["evidence"] | undefined,
): readonly WeighedSuspicion[] {
  const pair = surroundings.pairs[place];
  const suspicions: Suspicion[] = suspectUnrelated(surroundings, place);
  if (withPrevious) suspicions.push({ kind: "swap", evidence: withPrevious, belongsTo: place - 1 });
  if (withNext) suspicions.push({ kind: "swap", evidence: withNext, belongsTo: place + 1 });
  for (const suspectWords of pair.isCut ? NONE : OF_WORDS) {
    for (const suspicion of suspectWords(pair, surroundings)) suspicions.push(suspicion);
  }
  if (suspicions.length === 0) return NONE;
  return suspicions.map(weigh).sort((one, other) => other.odds - one.odds);
}

/** Every kind comes out in one shape, which is quicker to read. */
function weigh({
  kind,
  evidence,
  isGlaring,
  source,
  target,
  belongsTo,
}: Suspicion): WeighedSuspicion {
  const odds = Math.max(oddsOf(evidence, NETWORKS[kind]), isGlaring ? GLARING_ODDS : -Infinity);
  return { kind, evidence, isGlaring, source, target, belongsTo, odds };
}
