import { dot } from "../dot.js";
import type { Address } from "../kernels.js";
import { MODEL_FIELDS, type TrainingKernels } from "./kernels.js";
import { randomBits } from "./random.js";

/** A model in memory, with the random numbers of one call. */
class Network {
  readonly #floats: Float32Array;
  readonly #integers: Uint32Array;
  readonly #model: Record<(typeof MODEL_FIELDS)[number], number>;
  readonly #random: () => number;

  constructor(buffer: ArrayBufferLike, address: Address, seed: number) {
    this.#floats = new Float32Array(buffer);
    this.#integers = new Uint32Array(buffer);
    const [input, output, starts, members, keep, noise, words, width, window, negatives] =
      new Uint32Array(buffer, address, MODEL_FIELDS.length);
    this.#model = { input, output, starts, members, keep, noise, words, width, window, negatives };
    this.#random = randomBits(seed);
  }

  /** Each token that subsampling keeps, with its neighbours in a window of random size. */
  *windows(tokens: Int32Array): Generator<[word: number, neighbours: number[]]> {
    const { keep, window } = this.#model;
    const kept = [...tokens].filter(
      (word) => word < 0 || this.#random() <= this.#integers[keep / 4 + word],
    );
    for (const [centre, word] of kept.entries()) {
      if (word < 0) continue;
      const reach = 1 + this.#randomBelow(window);
      let [first, last] = [centre, centre];
      while (centre - first < reach && kept[first - 1] >= 0) first--;
      while (last - centre < reach && kept[last + 1] >= 0) last++;
      if (first < last) yield [word, kept.slice(first, last + 1).toSpliced(centre - first, 1)];
    }
  }

  inputRows(word: number): Float32Array[] {
    const { starts, members, input } = this.#model;
    const [first, end] = this.#integers.subarray(starts / 4 + word);
    const rows = this.#integers.subarray(members / 4 + first, members / 4 + end);
    return Array.from(rows, (row) => this.#row(input, row));
  }

  /** A step up log σ(h · word) + Σ log σ(−h · noise), where h is the mean of the `inputs`. */
  predict(inputs: Float32Array[], word: number, rate: number): void {
    const { width, negatives, output } = this.#model;
    const hidden = new Float32Array(width);
    for (const row of inputs) addScaled(hidden, row, 1 / inputs.length);
    const noise = Array.from({ length: negatives }, () => this.#drawNoise());
    const targets = [word, ...noise.filter((other) => other !== word)];
    const outputs = targets.map((target) => this.#row(output, target));
    const errors = outputs.map((row, index) => Number(index === 0) - sigmoid(dot(row, hidden)));

    const gradient = new Float32Array(width);
    for (const [index, row] of outputs.entries()) {
      addScaled(gradient, row, errors[index]);
      addScaled(row, hidden, rate * errors[index]);
    }
    // As in word2vec, each input takes the whole of the mean's step.
    for (const row of inputs) addScaled(row, gradient, rate);
  }

  #row(table: Address, row: number): Float32Array {
    const start = table / 4 + row * this.#model.width;
    return this.#floats.subarray(start, start + this.#model.width);
  }

  #randomBelow(limit: number): number {
    return Math.floor((this.#random() / 2 ** 32) * limit);
  }

  #drawNoise(): number {
    const word = this.#randomBelow(this.#model.words);
    const entry = this.#model.noise / 4 + word * 2;
    return this.#random() <= this.#integers[entry] ? word : this.#integers[entry + 1];
  }
}

function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

function addScaled(out: Float32Array, row: Float32Array, factor: number): void {
  for (let at = 0; at < out.length; at++) out[at] += factor * row[at];
}

export function plainWord2Vec(buffer: ArrayBufferLike): Omit<TrainingKernels, "trainGlove"> {
  return {
    trainCbow(model, _scratch, tokens, count, rate, seed) {
      const network = new Network(buffer, model, seed);
      for (const [word, neighbours] of network.windows(new Int32Array(buffer, tokens, count))) {
        const inputs = neighbours.flatMap((neighbour) => network.inputRows(neighbour));
        network.predict(inputs, word, rate);
      }
    },

    trainSkipGram(model, _scratch, tokens, count, rate, seed) {
      const network = new Network(buffer, model, seed);
      for (const [word, neighbours] of network.windows(new Int32Array(buffer, tokens, count))) {
        const inputs = network.inputRows(word);
        for (const neighbour of neighbours) network.predict(inputs, neighbour, rate);
      }
    },
  };
}
