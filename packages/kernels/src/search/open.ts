import { type ArenaMemory, instantiate, openArena } from "../arena.js";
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

/** An arena's kernels with those of search, whose module is apart so that scoring never loads it. */
export function openSearchKernels(memory: ArenaMemory): AllKernels {
  const { kernels } = openArena(memory);
  return { ...kernels, ...("buffer" in memory ? simdKernels(memory) : plainKernels(memory)) };
}

function simdKernels(memory: WebAssembly.Memory): SearchKernels {
  const binary = memory.buffer instanceof ArrayBuffer ? unsharedSearchBinary : sharedSearchBinary;
  return instantiate(binary, memory);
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
