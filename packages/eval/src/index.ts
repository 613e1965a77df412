export {
  type BootstrapOptions,
  bootstrapInterval,
  type Interval,
  pairedSignificance,
  type Significance,
  type Statistic,
} from "./bootstrap.js";
export { pearson, spearman } from "./correlation.js";
export type { PaperAData, PaperAOptions } from "./paper-a/experiments.js";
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
export { evaluateRetrieval, precisionAtK, type RetrievalEvaluation } from "./retrieval.js";
export { evaluateSimilarity, type SimilarityEvaluation } from "./similarity.js";
export {
  formatTable,
  type ResultCell,
  type ResultColumn,
  type ResultTable,
  type TableFormat,
} from "./table.js";
