import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import { type Runner, singleThread } from "@clsts/kernels/internal";
import type { VectorTable } from "@clsts/vectors";
import { readCorpus, type Texts } from "./corpus/corpus.js";
import { memorySpool, type Spool } from "./corpus/spool.js";
import { trainGlove } from "./glove/train.js";
import { resolveSettings, type Settings } from "./settings.js";
import { trainWord2Vec } from "./word2vec/train.js";

export interface TrainOptions extends Partial<Settings>, Control {}

/** What differs between a browser and Node. */
interface Platform {
  runner: Runner;
  spool: Spool;
  /** Hears how many words have been read, before training and `onProgress` start. */
  onRead?: (words: number) => void;
}

/**
 * Trains word vectors on the calling thread. The words are folded, the commonest first. The same
 * texts and settings give the same vectors. With `ngrams`, the table can `guess` unknown words.
 *
 * Throws `CLSTS_TOO_LITTLE_DATA` unless two common words share a text, `CLSTS_INVALID_OPTION`,
 * `CLSTS_TOO_LARGE` and `CLSTS_TRAINING_DIVERGED`.
 */
export function trainVectors(texts: Texts, options: TrainOptions = {}): Promise<VectorTable> {
  return trainOn({ runner: singleThread, spool: memorySpool() }, texts, options);
}

export async function trainOn(
  { runner, spool, onRead }: Platform,
  texts: Texts,
  options: TrainOptions,
): Promise<VectorTable> {
  const { signal, onProgress } = options;
  const settings = resolveSettings(options);
  const corpus = await readCorpus(texts, settings, { spool, signal, onRead });
  const train = settings.model === "glove" ? trainGlove : trainWord2Vec;
  const table = await train(corpus, settings, { runner, signal, onProgress });
  if (table.vectors.data.every(Number.isFinite)) return table;
  const message = `Training diverged at a learning rate of ${settings.learningRate}. Try a lower one.`;
  throw inputError("CLSTS_TRAINING_DIVERGED", message);
}
