// Learns to tell a proper noun by its vector, in any language of the shipped space. From the root:
// npx tsx packages/scorers/scripts/train-names.ts ../shared/data/training/wiktionary
// The folder has a file for each language, with a WordNet sense and a word on each line.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dot } from "@clsts/kernels/internal";
import { foldWith } from "@clsts/text";
import { type Pack, parsePack } from "@clsts/vectors";

const LANGUAGES = ["en", "ar", "cs", "he", "hi", "ja", "ko", "sv", "th", "tr", "uk", "zh"];
const EPOCHS = 12;
const RATE = 0.5;
/** One example in this many is kept for the report. */
const HELD_OUT = 10;
/** A prime stride visits every example once, with the languages mixed. */
const STRIDE = 7919;

/** WordNet names few people. These are model-written, and count several times in each language. */
const PEOPLE = `
  james robert michael david william richard thomas charles daniel paul george kevin brian andrew
  jennifer linda elizabeth susan sarah karen nancy lisa emily laura emma julia sophie helen kate
  carlos josé luis antonio carmen lucía pierre jacques françois marie claire giovanni marco paolo
  klaus jürgen stefan andreas ursula monika ivan sergei dmitri olga natalia ahmed mohammed ali fatima
  hassan yuki takashi wang zhang chen kim singh patel williams jones miller davis wilson anderson
  taylor garcía martínez rodríguez schmidt schneider dubois rossi silva kowalski novak`
  .trim()
  .split(/\s+/);
const PEOPLE_REPEATS = 4;

interface Example {
  readonly vector: Float32Array;
  readonly isName: boolean;
}

function entriesOf(language: string): string[][] {
  const text = readFileSync(join(process.argv[2], `${language}.tsv`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
}

function packOf(language: string): Pack {
  return parsePack(readFileSync(`packages/lang-${language}/${language}.pack`));
}

/** A sense is a name if English writes it with a capital. */
const english = entriesOf("en");
const nameSenses = new Set(
  english.filter(([, word]) => /^\p{Lu}\p{Ll}/u.test(word)).map(([sense]) => sense),
);
const senses = new Set(english.map(([sense]) => sense));

/** The pack's words whose senses are all names, or none. */
function examplesOf(language: string): Example[] {
  const pack = packOf(language);
  const fold = foldWith(pack.rules);
  const labels = new Map<number, Set<boolean>>();
  for (const [sense, word] of entriesOf(language)) {
    const row = pack.indexOf(fold(word));
    if (row < 0 || !senses.has(sense)) continue;
    labels.set(row, (labels.get(row) ?? new Set<boolean>()).add(nameSenses.has(sense)));
  }
  return [...labels]
    .filter(([, kinds]) => kinds.size === 1)
    .map(([row, kinds]) => ({
      vector: pack.vectorAt(row, new Float32Array(pack.dimensions)),
      isName: kinds.has(true),
    }));
}

function peopleOf(language: string): Example[] {
  const pack = packOf(language);
  const rows = PEOPLE.map((name) => pack.indexOf(name)).filter((row) => row >= 0);
  return rows.flatMap((row) => {
    const vector = pack.vectorAt(row, new Float32Array(pack.dimensions));
    return new Array<Example>(PEOPLE_REPEATS).fill({ vector, isName: true });
  });
}

/** Logistic regression by stochastic gradient descent, with a falling rate. */
function fit(examples: readonly Example[]): { weights: Float32Array; bias: number } {
  const weights = new Float32Array(examples[0].vector.length);
  const steps = EPOCHS * examples.length;
  let bias = 0;
  for (let step = 0; step < steps; step++) {
    const { vector, isName } = examples[(step * STRIDE) % examples.length];
    const error = Number(isName) - 1 / (1 + Math.exp(-bias - dot(weights, vector)));
    const change = RATE * (1 - step / steps) * error;
    for (let at = 0; at < weights.length; at++) weights[at] += change * vector[at];
    bias += change / 10;
  }
  return { weights, bias };
}

const examples = LANGUAGES.flatMap(examplesOf);
const people = ["en", "de", "es", "fr", "pl", "sv"].flatMap(peopleOf);
const { weights, bias } = fit([...examples.filter((_, at) => at % HELD_OUT !== 0), ...people]);
const heldOut = examples.filter((_, at) => at % HELD_OUT === 0);
const called = heldOut.filter(({ vector }) => bias + dot(weights, vector) > 0);
const right = called.filter(({ isName }) => isName).length;
const names = heldOut.filter(({ isName }) => isName).length;
console.log(
  `Held out: ${right} of ${names} names found, with ${called.length - right} false alarms.`,
);

const scale = Math.max(...weights.map(Math.abs)) / 127;
const bytes = Int8Array.from(weights, (weight) => Math.round(weight / scale));
writeFileSync(
  "packages/scorers/src/differences/name-weights.ts",
  `// Written by scripts/train-names.ts, from Wiktionary's words for WordNet's senses (Wiktionary's
// contributors; Bond and Foster 2013). CC BY-SA 4.0.

/** The log odds of a proper noun are \`bias + scale × weights · vector\`. Signed bytes, in base 64. */
export const NAME_MODEL = {
  bias: ${bias.toFixed(3)},
  scale: ${scale.toFixed(5)},
  weights:
    "${Buffer.from(bytes).toString("base64")}",
};
`,
);
