export { pearson, spearman } from "./correlation.js";
export { evaluateRetrieval, precisionAtK, type RetrievalEvaluation } from "./retrieval.js";
export { evaluateSimilarity, type SimilarityEvaluation } from "./similarity.js";
