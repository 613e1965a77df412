// A network of two layers gives each word of the shipped space a topic and a polarity. Opposites
// agree in topic and disagree in polarity. `npm run opposites` trains it.
import { createArena, type Kernels } from "@clsts/kernels/internal";
import { SHIPPED_SPACE } from "../space.js";
import { IS_POLAR, MOST_ENTRIES, UNSET, wordTable } from "../word-table.js";
import { CONSTANT, LAYERS, OFFSET } from "./weights.js";

const DIMENSIONS = 128;
const AXES = LAYERS[1].width / 2;
/** A fifth of the stray words have a shorter topic, and hardly any of those an opposite. */
const FAINTEST_TOPIC = 2.3;
/** Far more than summing in float32 can be out by. */
const ROUNDING = 0.01;
const WIDEST = Math.max(...LAYERS.map(({ width }) => width));

// The arena's parts, counted in cells of 4 bytes. The layers' weights follow them.
/** For each entry of the word table, its topic and then its polarity. Unused pages cost nothing. */
const RESULTS = 0;
const HIDDEN = RESULTS + MOST_ENTRIES * 2 * AXES;
const INPUTS = HIDDEN + WIDEST;
const ROWS = INPUTS + WIDEST;
const BOUNDS = ROWS + WIDEST;
const HALVES = BOUNDS + 4;
const PRODUCTS = HALVES + 4;
const WEIGHTS = PRODUCTS + 8;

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

  /** Keeps a word's topic and polarity, and tells whether it may have an opposite. */
  run(entry: number, vector: Float32Array): boolean {
    const floats = this.#floats;
    const integers = this.#integers;
    const [hidden, last] = LAYERS;
    floats.set(vector, INPUTS);
    floats[INPUTS + DIMENSIONS] = CONSTANT;
    for (let row = 0; row <= DIMENSIONS; row++) integers[ROWS + row] = row;
    this.#sumRows(HIDDEN, WEIGHTS, hidden.width, DIMENSIONS + 1);

    let active = 0;
    for (let row = 0; row < hidden.width; row++) {
      integers[ROWS + active] = row;
      floats[INPUTS + active] = floats[HIDDEN + row];
      active += Number(floats[HIDDEN + row] > 0);
    }
    const topic = RESULTS + entry * 2 * AXES;
    this.#sumRows(topic, this.#secondLayer, last.width, active);

    let squares = 0;
    for (let at = topic; at < topic + AXES; at++) squares += floats[at] * floats[at];
    return squares > FAINTEST_TOPIC ** 2;
  }

  /** `opposition` in float32, and in a third of the time. */
  estimate(first: number, second: number): number {
    const integers = this.#integers;
    integers[HALVES] = 2 * first;
    integers[HALVES + 1] = 2 * first + 1;
    integers[HALVES + 2] = 2 * second;
    integers[HALVES + 3] = 2 * second + 1;
    this.#kernels.memberProducts(
      PRODUCTS * 4,
      RESULTS * 4,
      AXES,
      HALVES * 4,
      2,
      (HALVES + 2) * 4,
      2,
    );
    return this.#floats[PRODUCTS] - this.#floats[PRODUCTS + 3] + OFFSET;
  }

  opposition(first: number, second: number): number {
    const floats = this.#floats;
    const a = RESULTS + first * 2 * AXES;
    const b = RESULTS + second * 2 * AXES;
    let topic = 0;
    let polarity = 0;
    for (let axis = 0; axis < AXES; axis++) {
      topic += floats[a + axis] * floats[b + axis];
      polarity += floats[a + AXES + axis] * floats[b + AXES + axis];
    }
    return topic - polarity + OFFSET;
  }

  #sumRows(out: number, layer: number, width: number, count: number): void {
    this.#integers[BOUNDS + 1] = count;
    this.#kernels.sparseProduct(out * 4, layer * 4, width, BOUNDS * 4, ROWS * 4, INPUTS * 4, 1);
  }
}

/** Scales the bytes that `atob` gives into the start of `out`. */
export function decode(out: Float32Array, signedBytes: string, scale: number): void {
  for (let at = 0; at < signedBytes.length; at++) {
    out[at] = ((signedBytes.charCodeAt(at) << 24) >> 24) * scale;
  }
}

let network: Network | undefined;

/** The log odds that two words of the word table are opposites. Those under `least` are rough. */
export function opposition(first: number, second: number, least: number): number {
  if (!isPolar(first) || !isPolar(second) || !network) return Number.NEGATIVE_INFINITY;
  const estimate = network.estimate(first, second);
  return estimate < least - ROUNDING ? estimate : network.opposition(first, second);
}

/** False for a word that has no opposite, and outside the space that the network knows. */
function isPolar(entry: number): boolean {
  if (wordTable.get(entry, IS_POLAR) === UNSET)
    wordTable.set(entry, IS_POLAR, Number(judge(entry)));
  return wordTable.get(entry, IS_POLAR) === 1;
}

function judge(entry: number): boolean {
  const { vector, space } = wordTable.words[entry];
  if (space !== SHIPPED_SPACE || vector?.length !== DIMENSIONS) return false;
  network ??= new Network();
  return network.run(entry, vector);
}
