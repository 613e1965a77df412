import { createMatrix } from "@clsts/kernels";
import { encodeWord2VecModel, type Runner, randomBits, roundUp } from "@clsts/kernels/internal";
import { fold } from "@clsts/text";
import { VectorTable } from "@clsts/vectors";
import type { Corpus } from "../corpus/corpus.js";
import { BLOCK_TOKENS } from "../corpus/spool.js";
import type { Settings } from "../settings.js";
import { allocate, CACHE_LINE_CELLS, type Execution, randomize } from "../workspace.js";
import { type Parts, splitIntoParts } from "./parts.js";
import { keepChances, noiseTable } from "./sampling.js";
import { RUN_TOKENS, type Word2VecBlock, word2vecSteps } from "./steps.js";

/** The learning rate falls in a straight line, to this share of its start. */
const LAST_RATE = 1e-4;

/** CBOW or skip-gram with negative sampling (Mikolov et al. 2013), by lock-free gradient descent. */
export async function trainWord2Vec(
  corpus: Corpus,
  settings: Settings,
  { runner, signal, onProgress }: Execution,
): Promise<VectorTable> {
  const random = randomBits(settings.seed);
  const parts = splitIntoParts(corpus.words, settings.ngrams);
  const { layout, tokens, inputRow } = layOut(corpus, parts, settings, runner);
  for (let row = 0; row < parts.rows; row++) {
    randomize(inputRow(row), 1 / settings.dimensions, random);
  }

  const total = settings.epochs * corpus.length;
  let done = 0;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for await (const block of corpus.blocks()) {
      tokens.set(block);
      const runs = Array.from({ length: Math.ceil(block.length / RUN_TOKENS) }, (_, run) => ({
        count: Math.min(RUN_TOKENS, block.length - run * RUN_TOKENS),
        rate: settings.learningRate * Math.max(LAST_RATE, 1 - (done + run * RUN_TOKENS) / total),
        seed: random(),
      }));
      const input = { ...layout, runs };
      await runner.run({
        count: runs.length,
        step: word2vecSteps(input, 0),
        task: "word2vecSteps",
        input,
        signal,
        onProgress: (run) => onProgress?.(done + Math.min(run * RUN_TOKENS, block.length), total),
      });
      done += block.length;
    }
  }
  return toTable(corpus.words, parts, inputRow, settings);
}

function layOut(
  { counts }: Corpus,
  { rows, starts, members }: Parts,
  { model, dimensions, window, negatives, sample }: Settings,
  runner: Runner,
) {
  const words = counts.length;
  const width = roundUp(dimensions, 8);
  const scratchCells = roundUp(3 * width + 2 * negatives + 8, CACHE_LINE_CELLS);
  const { arena, addresses } = allocate(
    {
      model: CACHE_LINE_CELLS,
      scratch: scratchCells * runner.threads,
      tokens: BLOCK_TOKENS,
      keep: words,
      noise: 2 * words,
      starts: starts.length,
      members: members.length,
      output: words * width,
      input: rows * width,
    },
    runner,
  );
  const cells = new Uint32Array(arena.buffer);
  const description = encodeWord2VecModel({ ...addresses, words, width, window, negatives });
  cells.set(description, addresses.model / 4);
  cells.set(keepChances(counts, sample), addresses.keep / 4);
  cells.set(noiseTable(counts), addresses.noise / 4);
  cells.set(starts, addresses.starts / 4);
  cells.set(members, addresses.members / 4);
  const layout: Omit<Word2VecBlock, "runs"> = {
    ...addresses,
    memory: arena.memory,
    kernel: model === "cbow" ? "trainCbow" : "trainSkipGram",
    scratchBytes: 4 * scratchCells,
  };
  return {
    layout,
    tokens: new Int32Array(arena.buffer, addresses.tokens, BLOCK_TOKENS),
    inputRow: (row: number) =>
      new Float32Array(arena.buffer, addresses.input + 4 * row * width, dimensions),
  };
}

/** A word's vector is the mean of its parts. */
function toTable(
  words: string[],
  { starts, members, ngramRows }: Parts,
  inputRow: (row: number) => Float32Array,
  { dimensions, ngrams }: Settings,
): VectorTable {
  function meanOf(rows: Int32Array | number[]): Float32Array {
    const mean = new Float32Array(dimensions);
    for (const row of rows) {
      const vector = inputRow(row);
      for (let at = 0; at < dimensions; at++) mean[at] += vector[at] / rows.length;
    }
    return mean;
  }

  const vectors = createMatrix(words.length, dimensions);
  for (const word of words.keys()) {
    vectors.data.set(meanOf(members.subarray(starts[word], starts[word + 1])), word * dimensions);
  }
  const table = new VectorTable(words, vectors);
  if (!ngrams) return table;
  table.guess = (word) => {
    const rows = ngramRows(fold(word));
    return rows.length > 0 ? meanOf(rows) : null;
  };
  return table;
}
