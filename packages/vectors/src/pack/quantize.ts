import { boundariesOf, countBelow, lloydMaxLevels } from "./lloyd-max.js";

/** Component d of a row is `centres[d] + spreads[d] * levels[code]`, up to the row's length. */
export interface QuantizedVectors {
  centres: Float32Array;
  spreads: Float32Array;
  levels: Float32Array;
  codes: Uint8Array;
}

const SAMPLE_ROWS = 4096;

/**
 * Only a row's direction is kept, so it may be stretched before rounding at no cost in bytes.
 * Each row takes the stretch that rounds best.
 */
const STRETCHES = [1, 0.94, 1.06, 0.88, 1.12];

export function bytesPerRow(dimensions: number, bits: number): number {
  return Math.ceil((dimensions * bits) / 8);
}

/** Quantises unit vectors. */
export function quantize(
  rows: readonly Float32Array[],
  dimensions: number,
  bits: 4 | 8,
  stretches = STRETCHES,
): QuantizedVectors {
  const { centres, spreads } = columnMoments(rows, dimensions);
  const standardize = standardizer({ centres, spreads });
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const sampled = rows.filter((_, row) => row % stride === 0);
  const sample = new Float32Array(sampled.length * dimensions);
  for (const [row, vector] of sampled.entries())
    sample.set(vector.map(standardize), row * dimensions);
  const levels = rows.length > 0 ? lloydMaxLevels(sample, 2 ** bits) : new Float32Array(2 ** bits);
  const scale = { centres, spreads, levels };
  return { ...scale, codes: roundRows(rows, scale, stretches) };
}

function standardizer({ centres, spreads }: Pick<QuantizedVectors, "centres" | "spreads">) {
  return (value: number, column: number): number =>
    spreads[column] > 0 ? (value - centres[column]) / spreads[column] : 0;
}

/** The codes of unit vectors on a given scale. */
export function roundRows(
  rows: readonly Float32Array[],
  scale: Omit<QuantizedVectors, "codes">,
  stretches = STRETCHES,
): Uint8Array {
  const { centres, spreads, levels } = scale;
  const dimensions = centres.length;
  const bits = Math.log2(levels.length);
  const standardize = standardizer(scale);
  const boundaries = boundariesOf(levels);

  /** Writes the codes of the stretched vector, and returns their cosine with it. */
  function round(out: Uint8Array, vector: Float32Array, stretch: number): number {
    let product = 0;
    let squares = 0;
    for (let column = 0; column < dimensions; column++) {
      out[column] = countBelow(boundaries, standardize(stretch * vector[column], column));
      const rounded = centres[column] + spreads[column] * levels[out[column]];
      product += rounded * vector[column];
      squares += rounded * rounded;
    }
    return product / Math.sqrt(squares);
  }

  const rowBytes = bytesPerRow(dimensions, bits);
  const codes = new Uint8Array(rows.length * rowBytes);
  const trial = new Uint8Array(dimensions);
  const best = new Uint8Array(dimensions);
  for (const [row, vector] of rows.entries()) {
    let bestCosine = Number.NEGATIVE_INFINITY;
    for (const stretch of stretches) {
      const cosine = round(trial, vector, stretch);
      if (cosine > bestCosine) {
        bestCosine = cosine;
        best.set(trial);
      }
    }
    for (let column = 0, bit = 0; column < dimensions; column++, bit += bits) {
      codes[row * rowBytes + (bit >>> 3)] |= best[column] << (bit & 7);
    }
  }
  return codes;
}

function columnMoments(rows: readonly Float32Array[], dimensions: number) {
  const means = new Float64Array(dimensions);
  const meanSquares = new Float64Array(dimensions);
  for (const vector of rows) {
    for (let column = 0; column < dimensions; column++) {
      means[column] += vector[column] / rows.length;
      meanSquares[column] += (vector[column] * vector[column]) / rows.length;
    }
  }
  return {
    centres: Float32Array.from(means),
    spreads: Float32Array.from(means, (mean, column) =>
      Math.sqrt(Math.max(0, meanSquares[column] - mean * mean)),
    ),
  };
}

/** Writes a row at unit length to the start of `out`. A row of no length stays zero. */
export function decodeRow(out: Float32Array, vectors: QuantizedVectors, row: number): void {
  const { centres, spreads, levels, codes } = vectors;
  const dimensions = centres.length;
  const bits = levels.length === 16 ? 4 : 8;
  let at = row * bytesPerRow(dimensions, bits);
  let column = 0;
  let squares = 0;
  if (bits === 4) {
    for (; column + 1 < dimensions; column += 2) {
      const pair = codes[at++];
      const low = centres[column] + spreads[column] * levels[pair & 0xf];
      const high = centres[column + 1] + spreads[column + 1] * levels[pair >>> 4];
      out[column] = low;
      out[column + 1] = high;
      squares += low * low + high * high;
    }
  }
  // What is left has a byte to itself: every 8-bit code, or the last of an odd number of 4-bit ones.
  for (; column < dimensions; column++) {
    const value = centres[column] + spreads[column] * levels[codes[at++] & (levels.length - 1)];
    out[column] = value;
    squares += value * value;
  }
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (column = 0; column < dimensions; column++) out[column] *= scale;
}
