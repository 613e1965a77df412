import { type ArenaMemory, compile, openArena } from "../arena.js";
import { sharedSearchBinary, unsharedSearchBinary } from "../binaries.generated.js";
import type { Kernels } from "../kernels.js";
import type { SearchKernels } from "./kernels.js";
import { plainGathers } from "./plain/gather.js";
import { plainGroups } from "./plain/group.js";
import { plainMemberSimilarities } from "./plain/member-similarities.js";
import { plainReductions } from "./plain/reductions.js";
import { plainShortlist } from "./plain/shortlist.js";
import { plainSpellings } from "./plain/spellings.js";
import { plainTranspose } from "./plain/transpose.js";

export type AllKernels = Kernels & SearchKernels;

const modules = new Map<string, WebAssembly.Module>();

/** An arena's kernels with those of search, whose module is apart so that scoring never loads it. */
export function openSearchKernels(memory: ArenaMemory): AllKernels {
  const { kernels } = openArena(memory);
  return { ...kernels, ...("buffer" in memory ? instantiate(memory) : plainKernels(memory)) };
}

function instantiate(memory: WebAssembly.Memory): SearchKernels {
  const binary = memory.buffer instanceof ArrayBuffer ? unsharedSearchBinary : sharedSearchBinary;
  const module = modules.get(binary) ?? compile(binary);
  modules.set(binary, module);
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as SearchKernels;
}

function plainKernels(buffer: ArrayBufferLike): SearchKernels {
  return {
    ...plainGathers(buffer),
    ...plainGroups(buffer),
    ...plainSpellings(buffer),
    ...plainReductions(buffer),
    ...plainShortlist(buffer),
    memberSimilarities: plainMemberSimilarities(buffer),
    transposeBytes: plainTranspose(buffer),
  };
}
