// English words that tell what became of a negation. The shared space carries them over to every
// other language. The lists are model-written.
import { dot } from "@clsts/kernels/internal";
import type { Encoder, Word } from "@clsts/scorers";
import type { Pair } from "./pair.js";

export interface Cues {
  /** They stand for a negation: "not a number" is "must be a number", and "not in" is "outside". */
  readonly standIns: readonly Word[];
  /** They are what is left of "unable to" when its negation is lost. */
  readonly abilities: readonly Word[];
}

const STAND_INS =
  "must please required outside maximum instead differs exclude suppress error failed problems";
const ABILITIES = "possible can could able succeeded managed";
/** A word is a cue if it is this like one. A stand-in is also less like every word of the source. */
const LIKENESS = { least: 0.6, lead: 0.1 };

/** There are none unless the sources are English. */
export async function encodeCues(language: string, encoder?: Encoder): Promise<Cues> {
  if (language !== "en" || !encoder) return { standIns: [], abilities: [] };
  const [standIns, abilities] = await encoder.encode([STAND_INS, ABILITIES]);
  return { standIns: standIns.words, abilities: abilities.words };
}

export function hasStandIn({ source, target }: Pair, { standIns, abilities }: Cues): boolean {
  return target.text.words.some((word) => {
    const likeness = closest(word, standIns);
    if (likeness < LIKENESS.least || closest(word, abilities) > likeness) return false;
    return likeness - closest(word, source.text.words) >= LIKENESS.lead;
  });
}

export function statesAbility({ target }: Pair, { abilities }: Cues): boolean {
  return target.text.words.some((word) => closest(word, abilities) >= LIKENESS.least);
}

function closest({ vector }: Word, others: readonly Word[]): number {
  if (!vector) return 0;
  return Math.max(0, ...others.map((other) => (other.vector ? dot(vector, other.vector) : 0)));
}
