import { type ArenaMemory, compile } from "../arena.js";
import { sharedTrainingBinary, unsharedTrainingBinary } from "../binaries.generated.js";
import type { TrainingKernels } from "./kernels.js";
import { plainGlove } from "./plain-glove.js";
import { plainWord2Vec } from "./plain-word2vec.js";

const modules = new Map<string, WebAssembly.Module>();

/** The training kernels for an arena's memory. Their module is apart, so that scoring never loads it. */
export function openTrainingKernels(memory: ArenaMemory): TrainingKernels {
  if (!("buffer" in memory)) return { ...plainWord2Vec(memory), ...plainGlove(memory) };
  const binary =
    memory.buffer instanceof ArrayBuffer ? unsharedTrainingBinary : sharedTrainingBinary;
  const module = modules.get(binary) ?? compile(binary);
  modules.set(binary, module);
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return exports as unknown as TrainingKernels;
}
