// AssemblyScript. `src/search/kernels.ts` documents each kernel, and `src/search/plain/` defines its result.
export { gatherPanels, gatherRows, quantizeRows } from "./gather";
export { distinctWords, poolRows, shareWeight } from "./group";
export { memberSimilarities } from "./member-similarities";
export { maxima, weightedSums } from "./reductions";
export { addBonuses, associations, selectHighest } from "./shortlist";
export { raiseBytes, raiseFloats } from "./spellings";
export { transposeBytes } from "./transpose";
