export { type ClVsmOptions, createClVsm } from "./baselines/cl-vsm.js";
export { cwasa } from "./baselines/cwasa.js";
export {
  type IbmModel1Options,
  type TranslationTable,
  trainIbmModel1,
} from "./baselines/ibm-model-1.js";
export {
  type BootstrapOptions,
  bootstrapInterval,
  type Interval,
  pairedSignificance,
  type Significance,
  type Statistic,
} from "./bootstrap.js";
export { pearson, spearman } from "./correlation.js";
export {
  averagePrecision,
  type DetectionEvaluation,
  evaluateDetection,
  type PrecisionRecall,
  precisionRecallCurve,
  recallAtPrecision,
} from "./detection.js";
export type { FScore } from "./f-score.js";
export type { Passage } from "./passage.js";
export {
  type CharacterRecall,
  characterRecallAtK,
  evaluatePlagiarism,
  type PassageRanking,
  type PlagiarismEvaluation,
  type Reuse,
} from "./plagiarism.js";
export type { PlotOptions } from "./plot/chart.js";
export { type Curve, precisionRecallPlot } from "./plot/curves.js";
export { type ScatterPoint, scatterPlot } from "./plot/scatter.js";
export { evaluateRetrieval, precisionAtK, type RetrievalEvaluation } from "./retrieval.js";
export { readSemEval, type SemEvalOptions, type SemEvalSet } from "./semeval.js";
export {
  evaluateSentenceAlignment,
  type SentenceAlignmentEvaluation,
  type SentenceGroup,
} from "./sentence-alignment.js";
export { evaluateSimilarity, type SimilarityEvaluation } from "./similarity.js";
export { similarityIntervals } from "./similarity-intervals.js";
export {
  formatTable,
  type ResultCell,
  type ResultColumn,
  type ResultTable,
  type TableFormat,
} from "./table.js";
export {
  evaluateWordAlignment,
  type GoldLinks,
  type WordAlignmentEvaluation,
  type WordLink,
} from "./word-alignment.js";
