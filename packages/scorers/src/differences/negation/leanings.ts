// How negative a word is by its vector. The packs share one space, so one model serves them all.
import type { Word } from "../../encoder.js";
import { SHIPPED_SPACE } from "../space.js";
import { NEGATOR, OUTPUT_BIAS, SCALE, UNITS } from "./weights.js";

/** Of a word with no vector in the shared space: enough for the shape of an affix to decide. */
const UNKNOWN = 0.25;

let negator: { direction: Int8Array; length: number } | undefined;
let units: Int8Array[] | undefined;

/** The cosine with "not", "never" and their like. */
export function negatorLeaning({ vector, space }: Word): number {
  if (space !== SHIPPED_SPACE) return 0;
  if (!negator) {
    const direction = decode(NEGATOR);
    negator = { direction, length: Math.hypot(...direction) };
  }
  const { direction, length } = negator;
  return vector?.length === direction.length ? dot(vector, direction) / length : 0;
}

/** How likely a word is to be negative in itself, as "unsafe", "lack" and "only" are. */
export function negativeLeaning({ vector, space }: Word): number {
  units ??= UNITS.map(decode);
  if (space !== SHIPPED_SPACE || vector?.length !== units[0].length - 2) return UNKNOWN;
  let sum = 0;
  for (const unit of units) {
    sum += Math.max(0, dot(vector, unit) + unit[vector.length]) * unit[vector.length + 1];
  }
  return 1 / (1 + Math.exp(-OUTPUT_BIAS - sum / SCALE ** 2));
}

function dot(vector: Float32Array, weights: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += vector[at] * weights[at];
  return sum;
}

function decode(base64: string): Int8Array {
  return Int8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
