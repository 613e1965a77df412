// AssemblyScript. `src/bulk/kernels.ts` documents each kernel.
export { bagKnown, bestTotal, linkWords } from "./bags";
export { entryOfForm } from "./entries";
export { indexPack } from "./pack";
export { readRuns, rememberRun } from "./runs";
export { listTrigrams } from "./trigrams";
