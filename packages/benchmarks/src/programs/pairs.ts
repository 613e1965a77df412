// Usage: pairs.js WORK GERMAN_PACK ENGLISH_PACK GERMAN_LINES ENGLISH_LINES
// Scores each line with its translation. The twin of python/optimal_pairs.py and wmd_pairs.py.
import {
  createBulkEncoder,
  createWmd,
  type EncodedText,
  optimal,
  type Scorer,
} from "@clsts/scorers";
import { readPack } from "@clsts/vectors/node";
import { type Timing, timePasses } from "../harness/passes.js";
import { readLines } from "../inputs/lines.js";

const [work, ...files] = process.argv.slice(2);
const packs = await Promise.all(files.slice(0, 2).map((file) => readPack(file)));
const sides = files.slice(2).map(readLines);
const newEncoders = () => packs.map((pack) => createBulkEncoder(pack));
const encoders = newEncoders();
const encode = (pair = encoders) => pair.map((encoder, side) => encoder.encode(sides[side]));
const encoded = work === "optimal" ? encode() : [];
const wmd = createWmd();

function score(scorer: Scorer, [sources, targets]: EncodedText[][]): Timing["answers"] {
  return sources.map((source, at) => scorer.score(source, targets[at]));
}

const passes: Record<string, () => Timing["answers"]> = {
  optimal: () => score(optimal, encoded),
  wmd: () => score(wmd, encode()),
  "wmd-new-encoders": () => score(wmd, encode(newEncoders())),
};
console.log(JSON.stringify(timePasses(passes[work])));
