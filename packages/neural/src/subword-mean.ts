import type { Word } from "@clsts/scorers";

/** Gathers the vectors of one word's subwords into their mean. */
export class SubwordMean {
  #sum: Float32Array | undefined;
  #count = 0;

  add(vector: Float32Array): void {
    this.#sum ??= new Float32Array(vector.length);
    const sum = this.#sum;
    for (let k = 0; k < sum.length; k++) sum[k] += vector[k];
    this.#count++;
  }

  toWord(form: string, known: boolean): Word {
    const length = Math.sqrt(this.#sum?.reduce((total, value) => total + value * value, 0) ?? 0);
    if (!this.#sum || length === 0) return { form, vector: null, norm: 0, known: false, weight: 1 };
    const vector = this.#sum.map((value) => value / length);
    return { form, vector, norm: length / this.#count, known, weight: 1 };
  }
}
