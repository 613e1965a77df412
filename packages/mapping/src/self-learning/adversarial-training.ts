import { createMatrix, type Matrix, multiply, transpose } from "@clsts/kernels";
import { dot } from "@clsts/kernels/internal";
import { addScaled, rowOf, selectRows } from "../rows.js";
import { rarityOf } from "./clouds.js";
import { createDiscriminator, type Verdict } from "./discriminator.js";
import { orthogonalize, polarFactor } from "./polar.js";

/** Words of each language in a step. */
const BATCH = 64;
/** The labels are this far from 0 and 1, so that the discriminator is never sure. */
const SMOOTHING = 0.1;
/** The length of the map's step, in the Frobenius norm. */
const STEP_LENGTH = 0.05;
/** The result is a running mean of the maps, in which the latest has this weight. */
const AVERAGING = 0.02;
const LABELS = new Float32Array(2 * BATCH).fill(SMOOTHING).fill(1 - SMOOTHING, 0, BATCH);

/**
 * Turns a rotation until a discriminator cannot tell mapped source words from target words
 * (Conneau et al. 2018). Both sides have as many unit vectors, frequent words first.
 */
export function trainAdversarially(
  source: Matrix,
  target: Matrix,
  start: Matrix,
  { steps, random }: { steps: number; random: () => number },
): Matrix {
  const judge = createDiscriminator(target.columns + 2, random);
  const drawRows = () => Array.from({ length: BATCH }, () => Math.floor(random() * source.rows));
  const map = { ...start, data: start.data.slice() };
  const mean = start.data.slice();
  for (let step = 0; step < steps; step++) {
    const [sourceRows, targetRows] = [drawRows(), drawRows()];
    const words = selectRows(source, sourceRows);
    const batch = [multiply(words, map), selectRows(target, targetRows)];
    const verdict = judge(inputsOf(batch, [...sourceRows, ...targetRows], source.rows), LABELS);
    const turn = turnOf(map, words, verdict).data;
    addScaled(map.data, turn, -STEP_LENGTH / (Math.sqrt(dot(turn, turn)) || 1));
    orthogonalize(map);
    for (let at = 0; at < mean.length; at++) mean[at] += AVERAGING * (map.data[at] - mean[at]);
  }
  return polarFactor({ ...map, data: mean });
}

/** Each word's vector and rarity, both with a variance near 1, and then a 1 for the units' biases. */
function inputsOf(batch: readonly Matrix[], rows: readonly number[], words: number): Matrix {
  const { columns } = batch[0];
  const inputs = createMatrix(rows.length, columns + 2);
  const scale = Math.sqrt(columns);
  const meanRarity = rarityOf(words) - 1;
  for (let position = 0, at = 0; position < rows.length; position++) {
    const { data } = batch[Math.floor(position / BATCH)];
    const start = (position % BATCH) * columns;
    for (let column = 0; column < columns; column++)
      inputs.data[at++] = scale * data[start + column];
    inputs.data[at++] = rarityOf(rows[position]) - meanRarity;
    inputs.data[at++] = 1;
  }
  return inputs;
}

/** The gradient of the loss for passing `words` off as target words, less what would stretch the map. */
function turnOf(map: Matrix, words: Matrix, { chances, gradients }: Verdict): Matrix {
  const pulls = createMatrix(words.rows, map.columns);
  for (let row = 0; row < words.rows; row++) {
    addScaled(rowOf(pulls, row), rowOf(gradients, row), chances[row] - SMOOTHING);
  }
  const gradient = multiply(transpose(words), pulls);
  addScaled(gradient.data, multiply(multiply(map, transpose(gradient)), map).data, -1);
  return gradient;
}
