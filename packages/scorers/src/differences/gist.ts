// Links miss that "a puppy chases a ball" is nearer to "a dog plays" than to "a boy reads".
// A text's gist sees it: the weighted sum of its words along a few learned directions.
import { Projections } from "./projections.js";
import { GIST } from "./salience-weights.js";

export const gistParts = /* @__PURE__ */ new Projections(GIST);

export class Gist {
  readonly #sums = new Float64Array(GIST.length);

  clear(): void {
    for (let at = 0; at < this.#sums.length; at++) this.#sums[at] = 0;
  }

  /** Adds an entry that `gistParts` has stored. */
  add(entry: number, weight: number): void {
    const sums = this.#sums;
    const { values } = gistParts;
    for (let at = 0; at < sums.length; at++) sums[at] += weight * values[entry * sums.length + at];
  }

  /** It is `undefined` if either gist is empty. */
  cosine(other: Gist): number | undefined {
    const squares = this.#dot(this) * other.#dot(other);
    return squares === 0 ? undefined : this.#dot(other) / Math.sqrt(squares);
  }

  #dot(other: Gist): number {
    let sum = 0;
    for (let at = 0; at < this.#sums.length; at++) sum += this.#sums[at] * other.#sums[at];
    return sum;
  }
}
