// AssemblyScript. `src/reading/kernels.ts` documents each kernel.
export { entryOfForm } from "./entries";
export { indexPack } from "./pack";
export { readRuns, rememberRun } from "./runs";
export { listTrigrams } from "./trigrams";
