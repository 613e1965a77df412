/** Columns that the integer kernels work on at once. */
export const PANEL = 16;

/** What one step of a similarity byte is worth in a sum of int16 products. */
export const PRODUCT_PER_BYTE = 2 ** 22;

/** Makes the product of equal unit vectors come to 255 steps, and still fits an int16. */
export const SCALE = Math.sqrt(255 * PRODUCT_PER_BYTE);

/** Unit vectors. `null` stands for a vector of zeros. */
export type Vectors = readonly (Float32Array | null)[];

/** Stores unit vectors as rows of `depth` int16s: the `left` of `similarityTile`. */
export function writeRows(
  out: Int16Array,
  vectors: Vectors,
  depth: number,
  round = quantize,
): void {
  out.fill(0);
  for (const [row, vector] of vectors.entries()) {
    if (!vector) continue;
    for (let k = 0; k < vector.length; k++) out[row * depth + k] = round(vector[k]);
  }
}

/**
 * Stores unit vectors as the `panels` of `similarityTile`. A panel holds 16 vectors: dimensions 0
 * and 1 of each, then dimensions 2 and 3 of each, and so on.
 */
export function writePanels(
  out: Int16Array,
  vectors: Vectors,
  depth: number,
  round = quantize,
): void {
  out.fill(0);
  for (const [column, vector] of vectors.entries()) {
    if (!vector) continue;
    const lane = column % PANEL;
    const first = (column - lane) * depth + lane * 2;
    for (let k = 0; k < vector.length; k++) {
      out[first + (k & ~1) * PANEL + (k & 1)] = round(vector[k]);
    }
  }
}

/** Rounds by truncating a positive number, which is several times as fast as `Math.round`. */
function quantize(value: number): number {
  return ((value * SCALE + 32768.5) | 0) - 32768;
}

/** The least multiple of `step` that is not below `size`. */
export function roundUp(size: number, step: number): number {
  return Math.ceil(size / step) * step;
}
