import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "../encoder.js";
import { pairArena } from "../pairing/pair-arena.js";
import { withCosines } from "../similarities.js";
import { raiseToSpelling } from "../spelling.js";
import { type Traits, traitsOf } from "./traits.js";

/** Two texts with their words paired one to one, as `weighted` pairs them. */
export interface LinkedPair {
  readonly source: EncodedText;
  readonly target: EncodedText;
  /** Of each source word (rows) with each target word, by vector or by spelling. */
  readonly similarities: Matrix;
  /** Each source word's partner, or -1. */
  readonly targetOf: Int32Array;
  readonly sourceTraits: readonly Traits[];
  readonly targetTraits: readonly Traits[];
}

/** Lends the pair to `read`, which must neither keep it nor link another pair. */
export function withLinks<Result>(
  source: EncodedText,
  target: EncodedText,
  read: (pair: LinkedPair) => Result,
): Result {
  return withCosines(source, target, (cosines) => {
    const similarities = raiseToSpelling(cosines, source, target);
    return read({
      source,
      target,
      similarities,
      targetOf: pairArena().pair(similarities),
      sourceTraits: traitsOf(source),
      targetTraits: traitsOf(target, "target"),
    });
  });
}
