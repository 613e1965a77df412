import { type Direction, decodeWeights, learnedVector, multiplyRows } from "./direction.js";
import { MOST_ENTRIES, wordTable } from "./word-table.js";

/** Where the entries of the word table lie along some learned directions, a multiple of four. */
export class Projections {
  /** A row for each entry, which holds once `store` has filled it. */
  values = new Float32Array(0);
  readonly #directions: readonly Direction[];
  readonly #products: Float64Array;
  #weights: Float64Array[] = [];

  constructor(directions: readonly Direction[]) {
    this.#directions = directions;
    this.#products = new Float64Array(directions.length);
  }

  /** An unknown word, or one of another space, lies at 0. */
  store(entry: number): void {
    const directions = this.#directions;
    if (this.values.length === 0) {
      this.values = new Float32Array(MOST_ENTRIES * directions.length);
      this.#weights = directions.map(({ weights }) => decodeWeights(weights));
    }
    const { values } = this;
    const start = entry * directions.length;
    const vector = learnedVector(wordTable.words[entry]);
    if (!vector) {
      values.fill(0, start, start + directions.length);
      return;
    }
    multiplyRows(this.#products, this.#weights, vector);
    for (let at = 0; at < directions.length; at++) {
      values[start + at] = directions[at].scale * this.#products[at];
    }
  }
}
