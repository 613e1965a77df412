// Where the alignment roughly runs, found from coarse to fine as in Thompson and Koehn (2019).
import { dot } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { trigramsOf } from "@clsts/scorers/internal";
import { bandAround, type Point } from "./band.js";
import { bestPath } from "./best-path.js";

/** Every pair of blocks is compared once the shorter side has this few. */
const FEW_BLOCKS = 128;
const RADIUS = 12;
/** Spellings are hashed into this many more dimensions, so that names and numbers count too. */
const SPELLING_DIMENSIONS = 128;

/** A path near the alignment, in time linear in the number of sentences. */
export function roughPath(source: readonly EncodedText[], target: readonly EncodedText[]): Point[] {
  const dimensions = Math.max(dimensionsOf(source), dimensionsOf(target));
  return matchBlocks(sketchAll(source, dimensions), sketchAll(target, dimensions));
}

/** Matches blocks one to one, near the path of blocks twice their size. Omissions are free. */
function matchBlocks(source: Float32Array[], target: Float32Array[]): Point[] {
  const end: Point = [source.length, target.length];
  const guide: Point[] =
    Math.min(...end) <= FEW_BLOCKS
      ? [[0, 0], end]
      : matchBlocks(halve(source), halve(target)).map(([row, column]) => [
          Math.min(2 * row, end[0]),
          Math.min(2 * column, end[1]),
        ]);
  return bestPath(bandAround(guide, RADIUS), {
    shapes: [[1, 1]],
    gap: { open: 0, extend: 0 },
    // The cube keeps many chance likenesses from outweighing a few true ones. The constant
    // keeps the path on the diagonal where nothing is alike.
    gain: (row, column) => Math.max(0, dot(source[row], target[column])) ** 3 + 1e-6,
  });
}

function dimensionsOf(texts: readonly EncodedText[]): number {
  for (const { words } of texts) for (const { vector } of words) if (vector) return vector.length;
  return 0;
}

/** A unit vector for each sentence, less what all the document's sentences share. */
function sketchAll(texts: readonly EncodedText[], dimensions: number): Float32Array[] {
  const sketches = texts.map((text) => sketch(text, dimensions));
  const mean = new Float32Array(dimensions + SPELLING_DIMENSIONS);
  for (const vector of sketches) add(mean, vector, 1 / (sketches.length + 1));
  return sketches.map((vector) => normalize(add(vector, mean, -1)));
}

function sketch({ words }: EncodedText, dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions + SPELLING_DIMENSIONS);
  for (const word of words) {
    if (word.vector) add(sum, word.vector, word.weight);
    const trigrams = trigramsOf(word);
    const share = (word.vector ? 0.5 : 1) * (word.weight / Math.sqrt(trigrams.length));
    for (const hash of trigrams) {
      sum[dimensions + ((hash >> 1) % SPELLING_DIMENSIONS)] += hash & 1 ? share : -share;
    }
  }
  return normalize(sum);
}

function halve(blocks: Float32Array[]): Float32Array[] {
  return Array.from({ length: Math.ceil(blocks.length / 2) }, (_, index) => {
    const [first, second = first] = blocks.slice(2 * index, 2 * index + 2);
    return normalize(add(first.slice(), second, 1));
  });
}

function add(sum: Float32Array, vector: Float32Array, factor: number): Float32Array {
  for (let at = 0; at < vector.length; at++) sum[at] += factor * vector[at];
  return sum;
}

function normalize(vector: Float32Array): Float32Array {
  const norm = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= norm;
  return vector;
}
