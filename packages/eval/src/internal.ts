// For the other clsts packages of the same version. Any release may change it.
export type { PaperAData } from "./paper-a/experiments.js";
export type { RatedPair, RatedSet } from "./paper-a/measure.js";
export { reproducePaperA } from "./paper-a/reproduce.js";
export { evaluateSample, sampleQueries } from "./paper-b/sample.js";
export { PAPER_B_SYSTEMS, type RetrievalSystem } from "./paper-b/systems.js";
export {
  type RetrievalCell,
  type RetrievalMeasurement,
  tabulateRetrieval,
} from "./paper-b/table.js";
export { findRetrievalTasks, type RetrievalTask } from "./paper-b/tasks.js";
export { learningCurvePlot } from "./plot/curves.js";
export { groupArticles, type ParallelArticle } from "./stand-ins/articles.js";
export { makeComparable } from "./stand-ins/comparable.js";
export { plantPassages, type StandInDocument } from "./stand-ins/planted.js";
