// A network of two layers gives each word of the shipped space a topic and a polarity. Opposites
// agree in topic and disagree in polarity. `npm run opposites` trains it.
import { createArena, type Kernels } from "@clsts/kernels/internal";
import type { Word } from "../../encoder.js";
import { CONSTANT, LAYERS, OFFSET, SPACE } from "./weights.js";

/** A word's topic, and then as many numbers for its polarity. */
export type Polarity = Float32Array;

const DIMENSIONS = 128;
const AXES = LAYERS[1].width / 2;
/** A fifth of the stray words have a shorter topic, and hardly any of those an opposite. */
const FAINTEST_TOPIC = 2.3;
const WIDEST = Math.max(...LAYERS.map(({ width }) => width));

// The arena's parts, counted in cells of 4 bytes. The layers' weights follow them.
const OUTPUT = 0;
const INPUTS = OUTPUT + WIDEST;
const ROWS = INPUTS + WIDEST;
const BOUNDS = ROWS + WIDEST;
const WEIGHTS = BOUNDS + 4;

/** A layer's output is the sum of its rows times their inputs, so an input of 0 costs nothing. */
class Network {
  readonly #kernels: Kernels;
  readonly #floats: Float32Array;
  readonly #integers: Int32Array;
  readonly #secondLayer: number;

  constructor() {
    const cells = LAYERS.map((layer) => atob(layer.cells));
    const { buffer, kernels } = createArena((WEIGHTS + cells[0].length + cells[1].length) * 4);
    this.#kernels = kernels;
    this.#floats = new Float32Array(buffer);
    this.#integers = new Int32Array(buffer);
    this.#secondLayer = WEIGHTS + cells[0].length;
    decode(this.#floats.subarray(WEIGHTS), cells[0], LAYERS[0].scale);
    decode(this.#floats.subarray(this.#secondLayer), cells[1], LAYERS[1].scale);
  }

  run(vector: Float32Array): Polarity {
    const floats = this.#floats;
    const integers = this.#integers;
    const [hidden, last] = LAYERS;
    floats.set(vector, INPUTS);
    floats[INPUTS + DIMENSIONS] = CONSTANT;
    for (let row = 0; row <= DIMENSIONS; row++) integers[ROWS + row] = row;
    this.#sumRows(WEIGHTS, hidden.width, DIMENSIONS + 1);

    let active = 0;
    for (let row = 0; row < hidden.width; row++) {
      integers[ROWS + active] = row;
      floats[INPUTS + active] = floats[OUTPUT + row];
      active += Number(floats[OUTPUT + row] > 0);
    }
    this.#sumRows(this.#secondLayer, last.width, active);
    return floats.slice(OUTPUT, OUTPUT + last.width);
  }

  #sumRows(layer: number, width: number, count: number): void {
    this.#integers[BOUNDS + 1] = count;
    this.#kernels.sparseProduct(OUTPUT * 4, layer * 4, width, BOUNDS * 4, ROWS * 4, INPUTS * 4, 1);
  }
}

/** Scales the bytes that `atob` gives into the start of `out`. */
export function decode(out: Float32Array, signedBytes: string, scale: number): void {
  for (let at = 0; at < signedBytes.length; at++) {
    out[at] = ((signedBytes.charCodeAt(at) << 24) >> 24) * scale;
  }
}

let network: Network | undefined;

/** It is `null` for a word that has no opposite, and outside the space that the network knows. */
export function polarityOf({ vector, space }: Word): Polarity | null {
  if (space !== SPACE || vector?.length !== DIMENSIONS) return null;
  network ??= new Network();
  const polarity = network.run(vector);
  let squares = 0;
  for (let axis = 0; axis < AXES; axis++) squares += polarity[axis] * polarity[axis];
  return squares > FAINTEST_TOPIC ** 2 ? polarity : null;
}

/** The log odds that two words are opposites. */
export function opposition(a: Polarity, b: Polarity): number {
  let topic = 0;
  let polarity = 0;
  for (let axis = 0; axis < AXES; axis++) {
    topic += a[axis] * b[axis];
    polarity += a[AXES + axis] * b[AXES + axis];
  }
  return topic - polarity + OFFSET;
}
