// Usage: npx tsx packages/neural/scripts/check-vectors.ts PYTORCH_MODEL ONNX_MODEL [TEXT_FILE]
// Compares our vectors with those of sentence-transformers, run by $CLSTS_PYTHON or python3.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { createNeuralEncoder } from "@clsts/neural";
import { RUNTIME_PACKAGE } from "@clsts/neural/internal";
import type { Word } from "@clsts/scorers";
import { tokenize } from "@clsts/text";

const TOLERANCE = 1e-4;
const SAMPLES = [
  "The dog doesn't sleep on the well-worn couch.",
  "¿Dónde está el niño?  Pagó 1.000,50 € 🙂",
  "Die Donaudampfschifffahrtsgesellschaft grüßt „alle“.",
  "L'eau est très froide…",
  "Собака спит на диване.",
  "狗在沙发上睡觉。",
  "犬はソファで寝ています。",
  "الكلب نائم على الأريكة",
  "कुत्ता सोफ़े पर सो रहा है।",
  "Inja ilele esofeni.",
];

/** The stretches between tokens at even places, and the tokens at odd ones. */
function piecesOf(text: string): string[] {
  const cuts = [0, ...tokenize(text).flatMap(({ start, end }) => [start, end])];
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]).trim());
}

/** The distance between the two vectors, as a share of the reference's length. */
function relativeError({ vector, norm }: Word, reference: number[]): number {
  const differences = reference.map((value, k) => value - norm * (vector?.[k] ?? 0));
  return Math.hypot(...differences) / Math.hypot(...reference);
}

const [original, model, file] = process.argv.slice(2);
if (!model) throw new Error("Usage: check-vectors.ts PYTORCH_MODEL ONNX_MODEL [TEXT_FILE]");
const lines = file ? readFileSync(file, "utf8").split("\n") : [];
const texts = [...SAMPLES, ...lines].filter((text) => tokenize(text).length > 0);

const python: { pooled: number[][]; pieces: number[][][] } = JSON.parse(
  execFileSync(
    process.env.CLSTS_PYTHON ?? "python3",
    [fileURLToPath(new URL("reference_vectors.py", import.meta.url))],
    {
      input: JSON.stringify({ model: original, texts, pieces: texts.map(piecesOf) }),
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  ),
);
const references = {
  pooled: python.pooled,
  words: python.pieces.flatMap((pieces) => pieces.filter((_, index) => index % 2 === 1)),
};

process.env.ORT_DISABLE_TELEMETRY ??= "1";
const runtime = createRequire(import.meta.url)(RUNTIME_PACKAGE);
for (const level of ["pooled", "words"] as const) {
  const encoder = await createNeuralEncoder({ model, level, runtime });
  const words = (await encoder.encode(texts)).flatMap((text) => text.words);
  await encoder.dispose();
  const errors = words.map((word, index) => relativeError(word, references[level][index]));
  const wrong = errors.filter((error) => !(error <= TOLERANCE)).length;
  const worst = errors.reduce((a, b) => Math.max(a, b)).toExponential(1);
  console.log(`${level}: ${wrong} of ${errors.length} vectors differ; largest error ${worst}`);
  if (wrong > 0) process.exitCode = 1;
}
