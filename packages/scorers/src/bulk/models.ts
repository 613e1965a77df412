import { MODELS } from "@clsts/kernels/internal";
import { negativityNetwork } from "../differences/negation/leanings.js";
import { OUTPUT_BIAS, SCALE } from "../differences/negation/weights.js";
import { polarityLayers } from "../differences/opposites/polarity.js";
import { OFFSET } from "../differences/opposites/weights.js";
import { salienceLayer } from "../differences/substitution.js";

const FIRST_FLOAT = 40;

/** Tells the kernels where the finders' networks are, as the `Models` of `assembly/finders/learned.ts`. */
export function writeModels(buffer: ArrayBufferLike): void {
  const { hidden, outputs } = negativityNetwork();
  const layers = [salienceLayer(), ...polarityLayers(), hidden];
  const fields = layers.flatMap(({ address, output }) => [address, output.length]);
  new Int32Array(buffer, MODELS).set([...fields, outputs.byteOffset]);
  new Float64Array(buffer, MODELS + FIRST_FLOAT).set([OUTPUT_BIAS, SCALE ** 2, OFFSET]);
}
