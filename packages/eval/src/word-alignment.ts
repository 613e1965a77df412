import { inputError } from "@clsts/errors";
import { assertSameLength } from "./assertions.js";
import { type FScore, fScore, share } from "./f-score.js";

/** The positions of two words that translate each other. */
export type WordLink = readonly [source: number, target: number];

export interface GoldLinks {
  sure: readonly WordLink[];
  /** Links that are allowed but not required. The sure ones need not be repeated here. */
  possible?: readonly WordLink[];
}

/** Precision is against sure and possible links, recall against sure links. */
export interface WordAlignmentEvaluation extends FScore {
  /** The alignment error rate, from 0 (best) to 1. */
  aer: number;
  pairs: number;
  /** The sentence pairs whose links are not `null`. The others' sure links count as missed. */
  scored: number;
  /** `scored / pairs`. */
  coverage: number;
}

/**
 * Och and Ney (2003): AER = 1 - (|A ∩ S| + |A ∩ P|) / (|A| + |S|), with the links of all sentence
 * pairs pooled.
 *
 * @throws `CLSTS_UNDEFINED_METRIC` if there is no sure link, and `CLSTS_INVALID_EVALUATION` for
 * unequal lengths.
 */
export function evaluateWordAlignment(
  links: readonly (readonly WordLink[] | null)[],
  gold: readonly GoldLinks[],
): WordAlignmentEvaluation {
  assertSameLength({ alignments: links.length, "gold alignments": gold.length });
  const given = pool(links.map((ofPair) => ofPair ?? []));
  const sure = pool(gold.map((ofPair) => ofPair.sure));
  const possible = pool(gold.map((ofPair) => ofPair.possible ?? []));
  if (sure.size === 0) {
    const message = "The gold alignments have no sure link. Give at least one.";
    throw inputError("CLSTS_UNDEFINED_METRIC", message);
  }
  const required = [...given].filter((link) => sure.has(link)).length;
  const allowed = [...given].filter((link) => sure.has(link) || possible.has(link)).length;
  const scored = links.filter((ofPair) => ofPair !== null).length;
  return {
    aer: 1 - (required + allowed) / (given.size + sure.size),
    ...fScore(share(allowed, given.size), required / sure.size),
    pairs: gold.length,
    scored,
    coverage: scored / gold.length,
  };
}

function pool(alignments: readonly (readonly WordLink[])[]): Set<string> {
  return new Set(alignments.flatMap((links, pair) => links.map((link) => `${pair}:${link}`)));
}
