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
  return ({ known, vector, space }) => {
    if (!known || !vector || space !== SHIPPED_SPACE) return undefined;
    weights ??= Int8Array.from(atob(direction.weights), (byte) => byte.charCodeAt(0));
    let sum = 0;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * vector[at];
    return direction.scale * sum;
  };
}
