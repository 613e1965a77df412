// Links miss that "a puppy chases a ball" is nearer to "a dog plays" than to "a boy reads".
// A text's gist sees it: the weighted sum of its words along a few learned directions.
import { projector } from "./direction.js";
import { GIST } from "./salience-weights.js";
import { MOST_ENTRIES, wordTable } from "./word-table.js";

const projectors = /* @__PURE__ */ GIST.map(projector);

/** What each entry of the word table adds to a gist. */
let parts: Float32Array | undefined;

/** Works out an entry's part. An unknown word, or one of another space, adds nothing. */
export function storeGistPart(entry: number): void {
  parts ??= new Float32Array(MOST_ENTRIES * GIST.length);
  const word = wordTable.words[entry];
  for (let at = 0; at < GIST.length; at++) {
    parts[entry * GIST.length + at] = word.weight * (projectors[at](word) ?? 0);
  }
}

export class Gist {
  readonly #sums = new Float64Array(GIST.length);

  clear(): void {
    for (let at = 0; at < this.#sums.length; at++) this.#sums[at] = 0;
  }

  /** Adds a part that `storeGistPart` has stored. */
  add(entry: number): void {
    const sums = this.#sums;
    const stored = parts;
    if (!stored) return;
    for (let at = 0; at < sums.length; at++) sums[at] += stored[entry * sums.length + at];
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
