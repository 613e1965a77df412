import { inputError } from "@clsts/errors";
import { type Control, type Matrix, multiply } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { type Pack, packToTable, type VectorTable } from "@clsts/vectors";
import { transformPack } from "@clsts/vectors/internal";
import { pairMoments } from "../methods/moments.js";
import { fitRidge } from "../methods/ridge.js";
import type { PairedSpaces, WordPair } from "../pairs.js";
import { rowOf, selectRows } from "../rows.js";
import { selfLearn } from "../self-learning/self-learn.js";
import { project } from "../unit-vectors.js";

export interface RefitPackOptions extends Control {
  /**
   * The target's language as it was in the pack's space. Each of its words is then an exact pair.
   * Without it, pairs are self-learned from words that the pack and the target spell alike.
   */
  readonly via?: Pack;
}

/** A pack in its new space, and how well it fits there. */
export interface RefittedPack {
  /** For `parsePack` or a file. */
  readonly bytes: Uint8Array;
  /** The word pairs that the map was fitted on. */
  readonly pairs: number;
  /** The mean cosine of mapped words with their counterparts, on pairs that were held out. */
  readonly agreement: number;
}

const HELD_OUT_EVERY = 10;
const PAIRS_FOR_EACH_DIMENSION = 2;
/** Of the ridge regression. It suits unit vectors. */
const PENALTY = 1e-4;

/**
 * Rewrites a pack, n-grams included, in the space of `target`, by one linear map. Only
 * self-learning reports progress. Throws `CLSTS_TOO_FEW_PAIRS` if too few words join the spaces, and
 * `CLSTS_INVALID_OPTION` if they are the same space or `via` does not link them.
 *
 * @example
 * const { bytes } = refitPack(xhosa, newEnglish, { via: oldEnglish });
 */
export function refitPack(pack: Pack, target: Pack, options: RefitPackOptions = {}): RefittedPack {
  const { via = pack.language === target.language ? pack : undefined } = options;
  if (pack.space === target.space) {
    const message = `The ${pack.language} pack is already in the space "${target.space}". Use it as it is.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  if (via) checkVia(pack, via, target);
  options.signal?.throwIfAborted();
  const from = packToTable(via ?? pack);
  const to = packToTable(target);
  const pairs = via ? sameWords(from, to) : learnPairs(from, to, options);
  const training = pairs.filter((_, index) => index % HELD_OUT_EVERY > 0);
  if (training.length < PAIRS_FOR_EACH_DIMENSION * pack.dimensions) {
    const message = `Only ${pairs.length} word pairs join the two spaces, too few for ${pack.dimensions} dimensions. Build the pack again from its sources.`;
    throw inputError("CLSTS_TOO_FEW_PAIRS", message);
  }
  const spaces = { source: from.vectors, target: to.vectors };
  const map = fitRidge(pairMoments({ ...spaces, pairs: training }), PENALTY);
  const heldOut = pairs.filter((_, index) => index % HELD_OUT_EVERY === 0);
  return {
    bytes: transformPack(pack, {
      space: target.space,
      transform: (vectors) => multiply(vectors, map),
    }),
    pairs: training.length,
    agreement: meanCosine({ ...spaces, pairs: heldOut }, map),
  };
}

function checkVia(pack: Pack, via: Pack, target: Pack): void {
  if (via.space === pack.space && via.language === target.language) return;
  throw inputError(
    "CLSTS_INVALID_OPTION",
    `The via pack is ${via.language} in the space "${via.space}". Give one of ${target.language} in "${pack.space}".`,
  );
}

function sameWords(from: VectorTable, to: VectorTable): WordPair[] {
  return from.words
    .map((word, source) => ({ source, target: to.indexOf(word) }))
    .filter(({ target }) => target >= 0);
}

function learnPairs(
  from: VectorTable,
  to: VectorTable,
  { signal, onProgress }: Control,
): WordPair[] {
  const { pairs, failed } = selfLearn(from, to, { keepTarget: true, signal, onProgress });
  if (!failed) return pairs;
  throw inputError(
    "CLSTS_TOO_FEW_PAIRS",
    "Self-learning found no reliable word pairs between the two spaces. Give the target language's pack in the old space as via.",
  );
}

function meanCosine({ source, target, pairs }: PairedSpaces, map: Matrix): number {
  const mapped = project(
    selectRows(
      source,
      pairs.map((pair) => pair.source),
    ),
    map,
  );
  const sum = pairs.reduce(
    (total, pair, row) => total + dot(rowOf(mapped, row), rowOf(target, pair.target)),
    0,
  );
  return sum / pairs.length;
}
