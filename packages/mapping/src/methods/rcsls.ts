import { type Control, createMatrix, type Matrix, multiply, topK, transpose } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { cosineTables } from "../cosine-table.js";
import type { PairedSpaces, WordPair } from "../pairs.js";
import { NEIGHBORS } from "../retrieval.js";
import { addScaled, firstDistinctRows, rowOf, rowRange, selectRows } from "../rows.js";
import { normalizeRows } from "../unit-vectors.js";
import { pairMoments } from "./moments.js";
import { fitProcrustes } from "./procrustes.js";

const STEPS = 10;
/** The first step size. It is halved whenever a step fails to lower the loss. */
const RATE = 10;
/** How many of each language's most frequent words can be neighbours. */
const CANDIDATES = 10_000;
/** Words whose neighbours are sought at a time, which bounds the table of cosines. */
const BLOCK = 2048;

/**
 * The linear map that minimises the relaxed CSLS loss (Joulin et al. 2018, equation 4), by
 * subgradient descent from the Procrustes solution, without the spectral constraint. It is trained
 * for retrieval by CSLS, not for closeness. The vectors must have unit length.
 */
export function fitRcsls(spaces: PairedSpaces, { signal, onProgress }: Control = {}): Matrix {
  const evaluate = rcslsObjective(spaces);
  let map = fitProcrustes(pairMoments(spaces));
  let current = evaluate(map);
  let rate = RATE;
  for (let step = 1; step <= STEPS; step++) {
    signal?.throwIfAborted();
    const moved = { ...map, data: map.data.slice() };
    addScaled(moved.data, current.gradient.data, -rate);
    const next = evaluate(moved);
    if (next.loss < current.loss) [map, current] = [moved, next];
    else rate /= 2;
    onProgress?.(step, STEPS);
  }
  return map;
}

/**
 * The mean over pairs (x, y) of −2·xW·y, plus the mean product of xW with its nearest targets,
 * plus that of y with its nearest mapped sources. While the neighbours stay the same this is linear
 * in W, so the loss is the product of W with its own gradient.
 */
export function rcslsObjective(
  spaces: PairedSpaces,
): (map: Matrix) => { loss: number; gradient: Matrix } {
  const { cross } = pairMoments(spaces);
  const source = sideOf(spaces.source, spaces.pairs, "source");
  const target = sideOf(spaces.target, spaces.pairs, "target");
  const neighborMeans = neighborSearch();
  return (map) => {
    // xW·y = x·yWᵀ, so only the paired words need mapping, never the candidates.
    const nearTargets = neighborMeans(multiply(source.words, map), target.candidates);
    const nearSources = neighborMeans(multiply(target.words, transpose(map)), source.candidates);
    const gradient = multiply(source.weightedColumns, nearTargets);
    addScaled(gradient.data, transpose(multiply(target.weightedColumns, nearSources)).data, 1);
    addScaled(gradient.data, cross.data, -2);
    return { loss: dot(map.data, gradient.data), gradient };
  };
}

/** One side's paired words, each once, with its pairs' share of the total weight. */
function sideOf(vectors: Matrix, pairs: readonly WordPair[], side: "source" | "target") {
  const total = pairs.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const shares = new Map<number, number>();
  for (const { [side]: row, weight = 1 } of pairs) {
    shares.set(row, (shares.get(row) ?? 0) + weight / total);
  }
  const words = selectRows(vectors, [...shares.keys()]);
  const weighted = createMatrix(words.rows, words.columns);
  for (const [row, share] of [...shares.values()].entries()) {
    addScaled(rowOf(weighted, row), rowOf(words, row), share);
  }
  const candidates = selectRows(vectors, firstDistinctRows(vectors, CANDIDATES));
  return { words, weightedColumns: transpose(weighted), candidates };
}

/** Gives, for each query, the mean of the candidates that have the highest products with it. */
function neighborSearch(): (queries: Matrix, candidates: Matrix) => Matrix {
  const compare = cosineTables();
  return (queries, candidates) => {
    const means = createMatrix(queries.rows, candidates.columns);
    const cosines = new Uint8Array(candidates.rows);
    for (let start = 0; start < queries.rows; start += BLOCK) {
      const block = rowRange(queries, start, BLOCK);
      const strips = compare(normalizeRows(block), candidates);
      for (let row = 0; row < block.rows; row++) {
        for (const { first, count, stride, cosines: cells } of strips) {
          cosines.set(cells.subarray(row * stride, row * stride + count), first);
        }
        const nearest = topK(cosines, NEIGHBORS);
        const mean = rowOf(means, start + row);
        for (const neighbor of nearest) {
          addScaled(mean, rowOf(candidates, neighbor), 1 / nearest.length);
        }
      }
    }
    return means;
  };
}
