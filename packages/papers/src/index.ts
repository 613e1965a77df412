export type { RatedPair } from "./paper-a/measure.js";
export { type PaperASettings, runPaperA } from "./paper-a/run.js";
export { type PaperBSettings, runPaperB } from "./paper-b/run.js";
export { type PaperBResults, type RetrievalCell, tabulateRetrieval } from "./paper-b/table.js";
export type { Workbench } from "./workbench.js";
