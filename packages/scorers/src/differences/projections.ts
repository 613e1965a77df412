import { type Direction, decodeDirection, learnedVector } from "./direction.js";
import { MOST_ENTRIES, wordTable } from "./word-table.js";

/** Where the entries of the word table lie along some learned directions, a multiple of four. */
export class Projections {
  /** A row for each entry, which holds once `store` has filled it. */
  values = new Float32Array(0);
  readonly #directions: readonly Direction[];
  #weights: Int8Array[] = [];

  constructor(directions: readonly Direction[]) {
    this.#directions = directions;
  }

  /** An unknown word, or one of another space, lies at 0. */
  store(entry: number): void {
    const directions = this.#directions;
    if (this.values.length === 0) {
      this.values = new Float32Array(MOST_ENTRIES * directions.length);
      this.#weights = directions.map(decodeDirection);
    }
    const { values } = this;
    const start = entry * directions.length;
    const vector = learnedVector(wordTable.words[entry]);
    if (!vector) {
      values.fill(0, start, start + directions.length);
      return;
    }
    // Each sum waits for its last addition, so four at once take little longer than one.
    for (let next = 0; next < directions.length; next += 4) {
      const first = this.#weights[next];
      const second = this.#weights[next + 1];
      const third = this.#weights[next + 2];
      const fourth = this.#weights[next + 3];
      let firstSum = 0;
      let secondSum = 0;
      let thirdSum = 0;
      let fourthSum = 0;
      for (let at = 0; at < vector.length; at++) {
        const value = vector[at];
        firstSum += first[at] * value;
        secondSum += second[at] * value;
        thirdSum += third[at] * value;
        fourthSum += fourth[at] * value;
      }
      values[start + next] = directions[next].scale * firstSum;
      values[start + next + 1] = directions[next + 1].scale * secondSum;
      values[start + next + 2] = directions[next + 2].scale * thirdSum;
      values[start + next + 3] = directions[next + 3].scale * fourthSum;
    }
  }
}
