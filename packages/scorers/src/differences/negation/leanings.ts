// How negative a word is by its vector. The packs share one space, so one model serves them all.
import { dot } from "@clsts/kernels/internal";
import { decodeBytes, Layer } from "../../table/layer.js";
import { SHIPPED_SPACE } from "../space.js";
import type { BareWord } from "../traits.js";
import { NEGATOR, OUTPUT_BIAS, SCALE, UNITS } from "./weights.js";

/** Of a word with no vector in the shared space: enough for the shape of an affix to decide. */
const UNKNOWN = 0.25;

let negator: { direction: Float32Array; length: number } | undefined;
let network: { hidden: Layer; outputs: Float32Array } | undefined;

/** The cosine with "not", "never" and their like. */
export function negatorLeaning({ vector, space }: BareWord): number {
  if (space !== SHIPPED_SPACE) return 0;
  if (!negator) {
    const direction = new Float32Array(decodeBytes(NEGATOR));
    negator = { direction, length: Math.hypot(...direction) };
  }
  const { direction, length } = negator;
  return vector?.length === direction.length ? dot(vector, direction) / length : 0;
}

/** How likely a word is to be negative in itself, as "unsafe", "lack" and "only" are. */
export function negativeLeaning({ vector, space }: BareWord): number {
  network ??= openNetwork();
  const { hidden, outputs } = network;
  if (space !== SHIPPED_SPACE || vector?.length !== hidden.depth) return UNKNOWN;
  const sum = dot(hidden.apply(vector), outputs);
  return 1 / (1 + Math.exp(-OUTPUT_BIAS - sum / SCALE ** 2));
}

function openNetwork(): NonNullable<typeof network> {
  const rows = UNITS.map(decodeBytes);
  const units = rows.map((row) => ({ weights: row.subarray(0, -2), scale: 1, bias: row.at(-2) }));
  return {
    hidden: new Layer(units, 0),
    outputs: Float32Array.from(rows, (row) => row[row.length - 1]),
  };
}
