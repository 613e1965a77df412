// A network of two layers gives each word of the shipped space a topic and a polarity. Opposites
// agree in topic and disagree in polarity. `npm run opposites` trains it.

import { HAS_POLARITY, IS_POLAR, POLARITY_WIDTH } from "@clsts/kernels/internal";
import { SHIPPED_DIMENSIONS } from "../../constants.js";
import { decodeBytes, Layer, type Unit } from "../../table/layer.js";
import { type WordTable, wordTable } from "../../table/word-table.js";
import { SHIPPED_SPACE } from "../space.js";
import { FAINTEST_TOPIC } from "./constants.js";
import { CONSTANT, LAYERS, OFFSET } from "./weights.js";

let layers: readonly [hidden: Layer, last: Layer] | undefined;

/** The log odds that two words of the word table are opposites. */
export function opposition(first: number, second: number): number {
  const table = wordTable();
  if (!isPolar(table, first) || !isPolar(table, second)) return Number.NEGATIVE_INFINITY;
  return table.kernels.opposition(first, second) + OFFSET;
}

/** False for a word that has no opposite, and outside the space that the network knows. */
function isPolar(table: WordTable, entry: number): boolean {
  if (!(table.done[entry] & HAS_POLARITY))
    table.done[entry] |= HAS_POLARITY | (judge(table, entry) ? IS_POLAR : 0);
  return (table.done[entry] & IS_POLAR) !== 0;
}

function judge(table: WordTable, entry: number): boolean {
  const { polarities } = table.views;
  const vector = table.vectorOf(entry);
  if (table.spaceOf(entry) !== SHIPPED_SPACE || vector?.length !== SHIPPED_DIMENSIONS) return false;
  const [hidden, last] = polarityLayers();
  const topic = entry * POLARITY_WIDTH;
  last.apply(hidden.apply(vector), polarities.byteOffset + 4 * topic);
  let squares = 0;
  for (let at = topic; at < topic + POLARITY_WIDTH / 2; at++) squares += polarities[at] ** 2;
  return squares > FAINTEST_TOPIC ** 2;
}

export function polarityLayers(): NonNullable<typeof layers> {
  layers ??= [
    new Layer(unitsOf(LAYERS[0], SHIPPED_DIMENSIONS), 0),
    new Layer(unitsOf(LAYERS[1], LAYERS[0].width)),
  ];
  return layers;
}

/** The weights are stored with a row for each input, and then perhaps one for a constant. */
function unitsOf({ width, scale, cells }: (typeof LAYERS)[number], depth: number): Unit[] {
  const bytes = decodeBytes(cells);
  return Array.from({ length: width }, (_, unit) => {
    const weights = new Int8Array(depth);
    for (let at = 0; at < depth; at++) weights[at] = bytes[at * width + unit];
    return { weights, scale, bias: CONSTANT * scale * (bytes.at(depth * width + unit) ?? 0) };
  });
}
