import { createMatrix, type Matrix, multiply, multiplyTransposed } from "@clsts/kernels";

const HIDDEN_UNITS = 64;
/** The slope of a hidden unit below zero. */
const LEAK = 0.2;
/**
 * Each layer's step size, and the share of its weights that it forgets at each step. Forgetting
 * keeps the discriminator and the map from chasing each other in circles.
 */
const HIDDEN = { rate: 0.01, decay: 0.002 };
const OUTPUT = { rate: 0.003, decay: 0.02 };
const SQUARE_DECAY = 0.99;
const EPSILON = 1e-8;

/** What a discriminator made of a batch. */
export interface Verdict {
  /** For each input, the chance that it is a mapped source word. */
  readonly chances: Float32Array;
  /** For each input, the gradient of that chance's logit. */
  readonly gradients: Matrix;
}

/**
 * A network of one hidden layer that tells mapped source words from target words. The returned
 * function judges a batch, and then learns from its labels by one step of RMSProp on the log loss.
 */
export function createDiscriminator(
  width: number,
  random: () => number,
): (inputs: Matrix, labels: Float32Array) => Verdict {
  const hidden = createLayer(HIDDEN_UNITS, width, 1 / Math.sqrt(width), random);
  const output = createLayer(1, HIDDEN_UNITS, 1 / HIDDEN_UNITS, random);
  let step = 0;
  return (inputs, labels) => {
    const sums = multiplyTransposed(inputs, hidden.weights).data;
    const votes = output.weights.data;
    const chances = new Float32Array(inputs.rows);
    const slopes = createMatrix(inputs.rows, HIDDEN_UNITS);
    const blame = createMatrix(HIDDEN_UNITS, inputs.rows);
    const outputGradient = new Float32Array(HIDDEN_UNITS);
    for (let row = 0; row < inputs.rows; row++) {
      const start = row * HIDDEN_UNITS;
      let logit = 0;
      for (let unit = 0, at = start; unit < HIDDEN_UNITS; unit++, at++) {
        const gate = LEAK + (1 - LEAK) * Number(sums[at] > 0);
        sums[at] *= gate;
        slopes.data[at] = gate * votes[unit];
        logit += sums[at] * votes[unit];
      }
      chances[row] = 1 / (1 + Math.exp(-logit));
      const error = (chances[row] - labels[row]) / inputs.rows;
      for (let unit = 0, at = start; unit < HIDDEN_UNITS; unit++, at++) {
        outputGradient[unit] += error * sums[at];
        blame.data[unit * inputs.rows + row] = error * slopes.data[at];
      }
    }
    const gradients = multiply(slopes, hidden.weights);
    step++;
    descend(hidden, multiply(blame, inputs).data, step, HIDDEN);
    descend(output, outputGradient, step, OUTPUT);
    return { chances, gradients };
  };
}

function createLayer(rows: number, columns: number, deviation: number, random: () => number) {
  const draw = () => deviation * Math.sqrt(12) * (random() - 0.5);
  const data = Float32Array.from({ length: rows * columns }, draw);
  return { weights: { rows, columns, data }, squares: new Float32Array(data.length) };
}

function descend(
  { weights: { data }, squares }: ReturnType<typeof createLayer>,
  gradient: Float32Array,
  step: number,
  { rate, decay }: typeof HIDDEN,
): void {
  const size = rate * Math.sqrt(1 - SQUARE_DECAY ** step);
  for (let at = 0; at < data.length; at++) {
    squares[at] = SQUARE_DECAY * squares[at] + (1 - SQUARE_DECAY) * gradient[at] * gradient[at];
    data[at] = (1 - decay) * data[at] - (size * gradient[at]) / (Math.sqrt(squares[at]) + EPSILON);
  }
}
