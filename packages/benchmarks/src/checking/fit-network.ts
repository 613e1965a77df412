// Fits a network to entries, each with a few suspicions of which the strongest counts
// (multiple-instance learning), by Adam on the logistic loss.
import type { Network } from "@clsts/check/internal";
import { randomBits } from "@clsts/kernels/internal";

export interface Bag {
  readonly suspicions: readonly Readonly<Record<string, number>>[];
  readonly isFault: boolean;
}

const UNITS = 16;
const TRAINING = { steps: 9000, batch: 96, rate: 0.01, decay: 0.0002, seed: 1 };
/** Planted faults are far commoner than real ones, and a false alarm costs more than a miss. */
const FAULT_WEIGHT = 0.4;

export function fitNetwork(bags: readonly Bag[]): Network {
  const bits = randomBits(TRAINING.seed);
  const random = () => (bits() >>> 0) / 2 ** 32;
  const all = bags.flatMap(({ suspicions }) => suspicions);
  const names = Object.keys(all[0]);
  const meanOf = (value: (evidence: (typeof all)[0]) => number) =>
    all.reduce((sum, evidence) => sum + value(evidence), 0) / all.length;
  const means = names.map((name) => meanOf((evidence) => evidence[name]));
  const spreads = names.map(
    (name, at) => Math.sqrt(meanOf((evidence) => (evidence[name] - means[at]) ** 2)) + 0.05,
  );
  // A last input of 1 carries each unit's bias.
  const rows = bags.map(({ suspicions }) =>
    suspicions.map((evidence) => [
      ...names.map((name, at) => (evidence[name] - means[at]) / spreads[at]),
      1,
    ]),
  );

  const width = names.length + 1;
  const [outputs, offset] = [UNITS * width, UNITS * width + UNITS];
  const weights = Float64Array.from({ length: offset + 1 }, () => (random() - 0.5) * 0.4);
  const [gradient, first, second] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const hidden = new Float64Array(UNITS);

  function run(row: readonly number[]): number {
    let odds = weights[offset];
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let at = 0; at < width; at++) sum += weights[unit * width + at] * row[at];
      hidden[unit] = Math.max(0, sum);
      odds += hidden[unit] * weights[outputs + unit];
    }
    return odds;
  }

  function learnFrom(bag: number): void {
    const odds = rows[bag].length > 1 ? rows[bag].map(run) : [0];
    const row = rows[bag][odds.indexOf(Math.max(...odds))];
    const chance = 1 / (1 + Math.exp(-run(row)));
    const error = (bags[bag].isFault ? FAULT_WEIGHT * (chance - 1) : chance) / TRAINING.batch;
    gradient[offset] += error;
    for (let unit = 0; unit < UNITS; unit++) {
      if (hidden[unit] === 0) continue;
      gradient[outputs + unit] += error * hidden[unit];
      const passed = error * weights[outputs + unit];
      for (let at = 0; at < width; at++) gradient[unit * width + at] += passed * row[at];
    }
  }

  for (let step = 1; step <= TRAINING.steps; step++) {
    for (let at = 0; at < offset; at++) gradient[at] = TRAINING.decay * weights[at];
    gradient[offset] = 0;
    for (let drawn = 0; drawn < TRAINING.batch; drawn++)
      learnFrom(Math.floor(random() * bags.length));
    const rate = TRAINING.rate * (1 - step / TRAINING.steps) * Math.sqrt(1 - 0.999 ** step);
    for (let at = 0; at < weights.length; at++) {
      first[at] += 0.1 * (gradient[at] - first[at]);
      second[at] += 0.001 * (gradient[at] ** 2 - second[at]);
      weights[at] -= (rate * first[at]) / (Math.sqrt(second[at]) + 1e-8);
    }
  }

  // The scaling of the inputs is folded into the weights, and units that decayed away are left out.
  const rounded = (value: number) => Math.round(value * 1000) / 1000 || 0;
  const units = [...hidden.keys()].filter((unit) => Math.abs(weights[outputs + unit]) > 0.02);
  const scaled = (unit: number, at: number) => weights[unit * width + at] / spreads[at];
  return {
    inputs: Object.fromEntries(
      names.map((name, at) => [name, units.map((unit) => rounded(scaled(unit, at)))]),
    ),
    biases: units.map((unit) =>
      rounded(
        means.reduce(
          (bias, mean, at) => bias - mean * scaled(unit, at),
          weights[(unit + 1) * width - 1],
        ),
      ),
    ),
    outputs: units.map((unit) => rounded(weights[outputs + unit])),
    offset: rounded(weights[offset]),
  };
}
