import { createMatrix } from "@clsts/kernels";
import { type Runner, randomBits, roundUp } from "@clsts/kernels/internal";
import { VectorTable } from "@clsts/vectors";
import type { Corpus } from "../corpus/corpus.js";
import type { Settings } from "../settings.js";
import { allocate, type Execution, randomize } from "../workspace.js";
import { Cooccurrences } from "./cooccurrences.js";
import { type GloveEpoch, gloveSteps, RUN_CELLS } from "./steps.js";

const WEIGHT_POWER = 0.75;

/**
 * GloVe (Pennington et al. 2014): minimises Σ f(X_ij) (w_i · c_j + b_i + b_j − log X_ij)² by
 * lock-free AdaGrad, and gives w + c. Counting X is reported as one more epoch.
 */
export async function trainGlove(
  corpus: Corpus,
  settings: Settings,
  { runner, signal, onProgress }: Execution,
): Promise<VectorTable> {
  const { dimensions, epochs } = settings;
  const report = (passes: number) =>
    onProgress?.(Math.floor(passes * corpus.length), (epochs + 1) * corpus.length);
  const { input, rowsOf } = layOut(
    await countPairs(corpus, settings.window, { signal, report }),
    corpus.words.length,
    settings,
    runner,
  );
  for (let epoch = 1; epoch <= epochs; epoch++) {
    await runner.run({
      count: Math.ceil(input.count / RUN_CELLS),
      step: gloveSteps(input),
      task: "gloveSteps",
      input,
      signal,
      onProgress: (done, total) => report(epoch + done / total),
    });
  }

  const vectors = createMatrix(corpus.words.length, dimensions);
  for (const word of corpus.words.keys()) {
    const [own, context] = rowsOf(word);
    for (let at = 0; at < dimensions; at++) {
      vectors.data[word * dimensions + at] = own[at] + context[at];
    }
  }
  return new VectorTable(corpus.words, vectors);
}

async function countPairs(
  corpus: Corpus,
  window: number,
  { signal, report }: { signal?: AbortSignal; report(share: number): void },
): Promise<Cooccurrences> {
  const pairs = new Cooccurrences();
  let done = 0;
  for await (const block of corpus.blocks()) {
    signal?.throwIfAborted();
    pairs.addWindows(block, window);
    done += block.length;
    report(done / corpus.length);
  }
  return pairs;
}

function layOut(pairs: Cooccurrences, words: number, settings: Settings, runner: Runner) {
  const { dimensions, learningRate, saturation, seed } = settings;
  const width = roundUp(dimensions, 8);
  const stride = 2 * width + 4;
  const { arena, addresses } = allocate(
    { words: words * stride, contexts: words * stride, cells: 4 * pairs.size },
    runner,
  );
  const { buffer, memory } = arena;
  const rowsOf = (word: number) =>
    [addresses.words, addresses.contexts].map(
      (table) => new Float32Array(buffer, table + 4 * word * stride, stride),
    );

  const random = randomBits(seed);
  for (let word = 0; word < words; word++) {
    for (const row of rowsOf(word)) {
      randomize(row.subarray(0, dimensions), 0.5 / dimensions, random);
      // AdaGrad's sums start at 1, so that the first steps are taken at the learning rate.
      row.fill(1, width, 2 * width);
      row[2 * width + 1] = 1;
    }
  }
  writeShuffled(new Int32Array(buffer, addresses.cells, 4 * pairs.size), pairs, saturation, random);
  const input: GloveEpoch = { ...addresses, memory, width, count: pairs.size, rate: learningRate };
  return { input, rowsOf };
}

/** The kernel's cells in random order, by the inside-out Fisher-Yates shuffle. */
function writeShuffled(
  cells: Int32Array,
  pairs: Cooccurrences,
  saturation: number,
  random: () => number,
): void {
  const floats = new Float32Array(cells.buffer, cells.byteOffset, cells.length);
  let written = 0;
  pairs.forEach((higher, lower, count) => {
    const cell = 4 * Math.floor((random() / 2 ** 32) * (written + 1));
    for (let field = 0; field < 4; field++) cells[4 * written + field] = cells[cell + field];
    cells[cell] = higher;
    cells[cell + 1] = lower;
    floats[cell + 2] = Math.log(count);
    floats[cell + 3] = Math.min(1, count / saturation) ** WEIGHT_POWER;
    written++;
  });
}
