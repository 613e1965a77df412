import { type Control, createMatrix, type Matrix, multiply, transpose } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import type { PairedSpaces, WordPair } from "../pairs.js";
import { seededRandom } from "../random.js";
import { addScaled, rowOf, selectRows } from "../rows.js";

interface AdamOptions extends Control {
  /** Of the order in which pairs are drawn. Default 1. */
  readonly seed?: number;
}

const STEPS = 600;
const BATCH = 256;
/** The first step size, as a share of a typical entry of the map. It falls linearly to zero. */
const RATE = 0.3;
// Kingma and Ba's (2015) defaults.
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

/**
 * The M that minimises Σ‖x·M − y‖₂ over the pairs, by Adam (Glavaš et al. 2018). The norm is not
 * squared, so wrong pairs pull less than in least squares, and there is no closed form.
 */
export function fitAdam(spaces: PairedSpaces, options: AdamOptions = {}): Matrix {
  const { seed = 1, signal, onProgress } = options;
  const map = createMatrix(spaces.source.columns, spaces.target.columns);
  const means = new Float32Array(map.data.length);
  const squares = new Float32Array(map.data.length);
  const sourceLength = meanLength(spaces, "source");
  const typicalEntry = meanLength(spaces, "target") / sourceLength / Math.sqrt(map.columns);
  const nextBatch = batchesOf(spaces.pairs, seed);

  for (let step = 1; step <= STEPS; step++) {
    signal?.throwIfAborted();
    const gradient = gradientAt(map, { ...spaces, pairs: nextBatch() }).data;
    const correction = Math.sqrt(1 - SQUARE_DECAY ** step) / (1 - MEAN_DECAY ** step);
    const rate = RATE * typicalEntry * (1 - (step - 1) / STEPS) * correction;
    for (let i = 0; i < gradient.length; i++) {
      const slope = gradient[i] / sourceLength;
      means[i] = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * slope;
      squares[i] = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * slope * slope;
      map.data[i] -= (rate * means[i]) / (Math.sqrt(squares[i]) + EPSILON);
    }
    onProgress?.(step, STEPS);
  }
  return map;
}

/** Σ weight · xᵀ·r / ‖r‖, where r = x·M − y. */
function gradientAt(map: Matrix, { source, target, pairs }: PairedSpaces): Matrix {
  const inputs = selectRows(
    source,
    pairs.map((pair) => pair.source),
  );
  const residuals = multiply(inputs, map);
  for (const [position, { target: row, weight = 1 }] of pairs.entries()) {
    const residual = rowOf(residuals, position);
    addScaled(residual, rowOf(target, row), -1);
    const length = Math.sqrt(dot(residual, residual));
    if (length > 0) for (let i = 0; i < residual.length; i++) residual[i] *= weight / length;
  }
  return multiply(transpose(inputs), residuals);
}

function meanLength(spaces: PairedSpaces, side: "source" | "target"): number {
  const vectors = spaces.pairs.map((pair) => rowOf(spaces[side], pair[side]));
  return vectors.reduce((sum, vector) => sum + Math.sqrt(dot(vector, vector)), 0) / vectors.length;
}

/** Deals the pairs out in batches, shuffling them as it goes (Fisher and Yates). */
function batchesOf(pairs: readonly WordPair[], seed: number): () => WordPair[] {
  const deck = [...pairs];
  const random = seededRandom(seed);
  let position = 0;
  function draw(): WordPair {
    const chosen = position + Math.floor(random() * (deck.length - position));
    const pair = deck[chosen];
    deck[chosen] = deck[position];
    deck[position] = pair;
    position = (position + 1) % deck.length;
    return pair;
  }
  return () => Array.from({ length: Math.min(BATCH, deck.length) }, draw);
}
