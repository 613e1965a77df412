import type { VectorTable } from "@clsts/vectors";
import { selectRows } from "./rows.js";
import { normalizeRows } from "./unit-vectors.js";

/**
 * Identifies a set of vectors by a few of its words. A hash would not do: it changes when the same
 * file is read with another limit, or is rounded on its way to text.
 */
export interface Fingerprint {
  readonly dimensions: number;
  /** In the table's order. A sketch is the word's unit vector, folded into a few sums. */
  readonly probes: readonly { readonly word: string; readonly sketch: readonly number[] }[];
}

/** Every one of these first words is a probe. After them the gaps double. */
const LEADING_PROBES = 16;
const SKETCH_LENGTH = 8;
/** Far above the rounding of a text file, and far below the √2 between unrelated vectors. */
const TOLERANCE = 0.02;

export function fingerprintOf(table: VectorTable): Fingerprint {
  const probes = [];
  for (let row = 0; row < table.words.length; row += row < LEADING_PROBES ? 1 : row) {
    const word = table.words[row];
    probes.push({ word, sketch: sketchOf(table, table.indexOf(word)) });
  }
  return { dimensions: table.dimensions, probes };
}

/** How the table differs from the vectors that gave the fingerprint, if it does. */
export function fingerprintMismatch(
  { dimensions, probes }: Fingerprint,
  table: VectorTable,
): string | undefined {
  if (table.dimensions !== dimensions) {
    return `those had ${dimensions} dimensions, and these have ${table.dimensions}`;
  }
  const shared = probes.filter(({ word }) => table.indexOf(word) >= 0);
  if (shared.length === 0) {
    const first = probes.slice(0, 3).map(({ word }) => JSON.stringify(word));
    return `these lack their first words (${first.join(", ")})`;
  }
  const changed = shared.find(({ word, sketch }) => {
    const actual = sketchOf(table, table.indexOf(word));
    return Math.hypot(...actual.map((value, index) => value - sketch[index])) > TOLERANCE;
  });
  return changed && `the vector of ${JSON.stringify(changed.word)} is different`;
}

export function isFingerprint(value: unknown): value is Fingerprint {
  const { dimensions, probes }: Record<string, unknown> = Object(value);
  return Number.isInteger(dimensions) && Array.isArray(probes) && probes.every(isProbe);
}

function isProbe(value: unknown): boolean {
  const { word, sketch }: Record<string, unknown> = Object(value);
  const isSketch = Array.isArray(sketch) && sketch.length === SKETCH_LENGTH;
  return typeof word === "string" && isSketch && sketch.every(Number.isFinite);
}

function sketchOf({ vectors }: VectorTable, row: number): number[] {
  const sketch = new Array<number>(SKETCH_LENGTH).fill(0);
  for (const [index, value] of normalizeRows(selectRows(vectors, [row])).data.entries()) {
    sketch[index % SKETCH_LENGTH] += value;
  }
  return sketch;
}
