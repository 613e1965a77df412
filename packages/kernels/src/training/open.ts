import { type ArenaMemory, instantiate } from "../arena.js";
import { sharedTrainingBinary, unsharedTrainingBinary } from "../binaries.generated.js";
import type { TrainingKernels } from "./kernels.js";
import { plainGlove } from "./plain-glove.js";
import { plainWord2Vec } from "./plain-word2vec.js";

/** The training kernels for an arena's memory. Their module is apart, so that scoring never loads it. */
export function openTrainingKernels(memory: ArenaMemory): TrainingKernels {
  if (!("buffer" in memory)) return { ...plainWord2Vec(memory), ...plainGlove(memory) };
  const binary =
    memory.buffer instanceof ArrayBuffer ? unsharedTrainingBinary : sharedTrainingBinary;
  return instantiate(binary, memory);
}
