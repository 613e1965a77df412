// How negative a word is by its vector. The packs share one space, so one model serves them all.

import { dot, roundUp } from "@clsts/kernels/internal";
import { decodeBytes, Layer, reserveFloats } from "../../table/layer.js";
import { SHIPPED_SPACE } from "../space.js";
import type { BareWord } from "../traits.js";
import { UNKNOWN_LEANING } from "./constants.js";
import { NEGATOR, OUTPUT_BIAS, SCALE, UNITS } from "./weights.js";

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
  const { hidden, outputs } = negativityNetwork();
  if (space !== SHIPPED_SPACE || vector?.length !== hidden.depth) return UNKNOWN_LEANING;
  const sum = dot(hidden.apply(vector), outputs);
  return 1 / (1 + Math.exp(-OUTPUT_BIAS - sum / SCALE ** 2));
}

/** Its weights are in the word table's arena. */
export function negativityNetwork(): NonNullable<typeof network> {
  if (network) return network;
  const rows = UNITS.map(decodeBytes);
  const units = rows.map((row) => ({ weights: row.subarray(0, -2), scale: 1, bias: row.at(-2) }));
  network = { hidden: new Layer(units, 0), outputs: reserveFloats(roundUp(rows.length, 4)) };
  network.outputs.set(rows.map((row) => row[row.length - 1]));
  return network;
}
