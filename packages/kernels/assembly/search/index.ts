// AssemblyScript. `src/search/kernels.ts` documents each kernel, and `src/search/plain/` defines its result.
export { gatherFloats, gatherPanels, gatherRows } from "./gather";
export { maxima, weightedSums } from "./reductions";
export { addBonuses, associations, selectHighest } from "./shortlist";
export { transposeBytes } from "./transpose";
