import { createArena, instantiate } from "../arena.js";
import { concordanceBinary } from "../binaries.generated.js";
import type { ConcordanceKernels } from "./kernels.js";
import { END } from "./layout.js";
import { plainConcordance } from "./plain.js";
import { type ConcordanceViews, viewsOfConcordance } from "./views.js";

export interface ConcordanceArena {
  readonly kernels: ConcordanceKernels;
  readonly views: ConcordanceViews;
}

/** Their module is apart, so that scoring never loads it. `simd: false` chooses the plain twins. */
export function openConcordance(simd?: boolean): ConcordanceArena {
  const { memory, buffer } = createArena(END, { simd });
  const kernels =
    "buffer" in memory
      ? instantiate<ConcordanceKernels>(concordanceBinary, memory)
      : plainConcordance(buffer);
  return { kernels, views: viewsOfConcordance(buffer) };
}
