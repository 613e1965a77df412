import { inputError } from "@clsts/errors";
import { assertSameLength } from "./assertions.js";
import { type FScore, fScore, share } from "./f-score.js";

/** The indices of sentences that translate each other. One side is empty for an omission. */
export interface SentenceGroup {
  source: readonly number[];
  target: readonly number[];
}

type Alignment = readonly SentenceGroup[];

export interface SentenceAlignmentEvaluation {
  /** A group is right if the other alignment has the very same group. */
  strict: FScore;
  /** A group is also right if it overlaps a group of the other alignment on both sides. */
  lax: FScore;
  documents: number;
  /** The documents whose alignment is not `null`. The others' groups count as missed. */
  scored: number;
  /** `scored / documents`. */
  coverage: number;
}

/**
 * The measures of Sennrich and Volk (2011), counted as Vecalign does (Thompson and Koehn 2019): the
 * groups of all documents are pooled, and omissions count towards precision but not recall.
 *
 * @throws `CLSTS_UNDEFINED_METRIC` if no gold group has two sides, and `CLSTS_INVALID_EVALUATION`
 * for unequal lengths.
 */
export function evaluateSentenceAlignment(
  alignments: readonly (Alignment | null)[],
  gold: readonly Alignment[],
): SentenceAlignmentEvaluation {
  assertSameLength({ alignments: alignments.length, "gold alignments": gold.length });
  const given = alignments.map((groups) => groups ?? []);
  const expected = gold.map((groups) => groups.filter(hasBothSides));
  if (expected.every((groups) => groups.length === 0)) {
    const message = "No gold group has sentences on both sides. Give at least one that does.";
    throw inputError("CLSTS_UNDEFINED_METRIC", message);
  }
  const precision = sharesFound(given, gold);
  const recall = sharesFound(expected, given);
  const scored = alignments.filter((groups) => groups !== null).length;
  return {
    strict: fScore(precision.strict, recall.strict),
    lax: fScore(precision.lax, recall.lax),
    documents: gold.length,
    scored,
    coverage: scored / gold.length,
  };
}

function sharesFound(sought: readonly Alignment[], among: readonly Alignment[]) {
  let [strict, lax, total] = [0, 0, 0];
  for (const [document, groups] of sought.entries()) {
    const known = distinctGroups(among[document]);
    const links = new Set(among[document].flatMap(linksOf));
    for (const [key, group] of distinctGroups(groups)) {
      total++;
      if (known.has(key)) strict++;
      if (known.has(key) || linksOf(group).some((link) => links.has(link))) lax++;
    }
  }
  return { strict: share(strict, total), lax: share(lax, total) };
}

function distinctGroups(groups: Alignment): Map<string, SentenceGroup> {
  const filled = groups.filter(({ source, target }) => source.length + target.length > 0);
  const keyOf = (side: readonly number[]) => side.toSorted((a, b) => a - b).join();
  return new Map(filled.map((group) => [`${keyOf(group.source)}:${keyOf(group.target)}`, group]));
}

function linksOf({ source, target }: SentenceGroup): string[] {
  return source.flatMap((from) => target.map((to) => `${from}:${to}`));
}

function hasBothSides({ source, target }: SentenceGroup): boolean {
  return source.length > 0 && target.length > 0;
}
