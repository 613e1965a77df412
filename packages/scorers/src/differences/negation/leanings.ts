// How negative a word is by its vector. The packs share one space, so one model serves them all.
import { dot } from "@clsts/kernels/internal";
import type { Word } from "../../encoder.js";
import { decodeWeights, multiplyRows } from "../direction.js";
import { SHIPPED_SPACE } from "../space.js";
import { NEGATOR, OUTPUT_BIAS, SCALE, UNITS } from "./weights.js";

/** Of a word with no vector in the shared space: enough for the shape of an affix to decide. */
const UNKNOWN = 0.25;

let negator: { direction: Float64Array; length: number } | undefined;
let units: Float64Array[] | undefined;
const products = /* @__PURE__ */ new Float64Array(UNITS.length);

/** The cosine with "not", "never" and their like. */
export function negatorLeaning({ vector, space }: Word): number {
  if (space !== SHIPPED_SPACE) return 0;
  if (!negator) {
    const direction = decodeWeights(NEGATOR);
    negator = { direction, length: Math.hypot(...direction) };
  }
  const { direction, length } = negator;
  return vector?.length === direction.length ? dot(vector, direction) / length : 0;
}

/** How likely a word is to be negative in itself, as "unsafe", "lack" and "only" are. */
export function negativeLeaning({ vector, space }: Word): number {
  units ??= UNITS.map(decodeWeights);
  if (space !== SHIPPED_SPACE || vector?.length !== units[0].length - 2) return UNKNOWN;
  multiplyRows(products, units, vector);
  let sum = 0;
  for (let at = 0; at < units.length; at++) {
    const unit = units[at];
    sum += Math.max(0, products[at] + unit[vector.length]) * unit[vector.length + 1];
  }
  return 1 / (1 + Math.exp(-OUTPUT_BIAS - sum / SCALE ** 2));
}
