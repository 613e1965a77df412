import type { Word } from "../encoder.js";
import { SHIPPED_SPACE } from "./space.js";

/** A learned direction. Its values are signed bytes of one scale, in base 64. */
export interface Direction {
  readonly scale: number;
  readonly weights: string;
}

/** Gives how far a known word lies along the direction, or `undefined` in another space. */
export function projector(direction: Direction): (word: Word) => number | undefined {
  let weights: Int8Array | undefined;
  return (word) => {
    const vector = learnedVector(word);
    if (!vector) return undefined;
    weights ??= decodeDirection(direction);
    let sum = 0;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * vector[at];
    return direction.scale * sum;
  };
}

export function decodeDirection({ weights }: Direction): Int8Array {
  return Int8Array.from(atob(weights), (byte) => byte.charCodeAt(0));
}

/** A word's vector, if it is one of those that the directions were learned for. */
export function learnedVector({ known, vector, space }: Word): Float32Array | null {
  return known && space === SHIPPED_SPACE ? vector : null;
}
