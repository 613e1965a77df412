// Trains the network that tells negative words ("unsafe", "lack") from others by their vectors.
// From the repository's root, with Wiktionary's translations by WordNet sense (CC BY-SA):
// npx tsx --conditions=source packages/scorers/scripts/negation/train.ts DATA/training/wiktionary
import { writeFileSync } from "node:fs";
import { english, readExamples, vectorOf } from "./examples.js";

const NEGATORS = ["not", "n't", "never", "cannot", "no", "neither"];
const UNITS = 24;
const STEPS = 400_000;
const RATE = 0.05;
/** Added to each value, so that the network also knows forms that no dictionary lists. */
const NOISE = 0.1;
/** A stored byte is this many times its weight. */
const SCALE = 24;

let seed = 1;
/** Park and Miller's generator, so that training repeats exactly. */
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

const { dimensions } = english;
const { english: own, foreign } = readExamples(process.argv[2]);
/** Each unit's weights, its bias and its weight in the output. */
const units = Array.from({ length: UNITS }, () =>
  Float32Array.from({ length: dimensions + 2 }, () => (random() - 0.5) * 0.6),
);
let bias = 0;

const input = new Float32Array(dimensions);
const activations = new Float32Array(UNITS);

/** One step of gradient descent on the logistic loss. */
function learn(vector: Float32Array, label: number, rate: number): void {
  for (let at = 0; at < dimensions; at++) input[at] = vector[at] + (random() - 0.5) * NOISE;
  let logit = bias;
  units.forEach((unit, index) => {
    let sum = unit[dimensions];
    for (let at = 0; at < dimensions; at++) sum += unit[at] * input[at];
    activations[index] = Math.max(0, sum);
    logit += activations[index] * unit[dimensions + 1];
  });
  const step = rate * (label - 1 / (1 + Math.exp(-logit)));
  bias += step;
  units.forEach((unit, index) => {
    if (activations[index] === 0) return;
    const back = step * unit[dimensions + 1];
    for (let at = 0; at < dimensions; at++) unit[at] += back * input[at];
    unit[dimensions] += back;
    unit[dimensions + 1] += step * activations[index];
  });
}

for (let step = 0; step < STEPS; step++) {
  const examples = random() < 0.4 ? own : foreign;
  const rest = examples === own ? "others" : "unlabelled";
  const kind = pick(["negative", "stems", "others", rest, rest] as const);
  learn(pick(examples[kind]), Number(kind === "negative"), RATE * (1 - step / STEPS));
}

function toBase64(values: Float32Array, scale: number): string {
  const bytes = Int8Array.from(values, (value) =>
    Math.max(-127, Math.min(127, Math.round(value * scale))),
  );
  return JSON.stringify(Buffer.from(bytes).toString("base64"));
}

const centroid = NEGATORS.flatMap((word) => vectorOf(english, word) ?? []).reduce((sum, vector) =>
  sum.map((value, at) => value + vector[at]),
);

writeFileSync(
  "packages/scorers/src/differences/negation/weights.ts",
  `// Written by scripts/negation/train.ts. Signed bytes in base 64.

/** The direction of "not", "never" and their like. */
export const NEGATOR =
  ${toBase64(centroid, 127 / Math.max(...centroid.map(Math.abs)))};

/** A byte of \`UNITS\` is this many times its weight. */
export const SCALE = ${SCALE};

export const OUTPUT_BIAS = ${bias.toFixed(2)};

/** Each hidden unit's weights, its bias and its weight in the output. */
export const UNITS: readonly string[] = [
${units.map((unit) => `  ${toBase64(unit, SCALE)},`).join("\n")}
];
`,
);
