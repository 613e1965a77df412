export { greedy, optimal } from "./alignment-scorers.js";
export { createBulkEncoder } from "./bulk/encoder.js";
export { type CompareOptions, type Comparison, compare, type SecondOpinion } from "./compare.js";
export {
  type Difference,
  type DifferenceKind,
  isContradiction,
  type Span,
} from "./differences/difference.js";
export { differences } from "./differences/differences.js";
export {
  assertSameSpace,
  coverage,
  dropFrequent,
  type EncodedText,
  type Encoder,
  type Word,
} from "./encoder.js";
export type { SynchronousEncoder } from "./encoders/lookup.js";
export { createEncoder } from "./encoders/pack-encoder.js";
export { createTableEncoder, type TableEncoderOptions } from "./encoders/table-encoder.js";
export { loadScorer, type ScorerRequest } from "./load-scorer.js";
export { mean } from "./mean.js";
export { meaning } from "./meaning.js";
export type { Reader } from "./reader.js";
export type { FromWeighted, Link, Lowered, Relaxation, Scorer } from "./scorer.js";
export { cosineSimilarities } from "./similarities.js";
export {
  gromovDistance,
  relaxedWordMoversDistance,
  sinkhornDistance,
  wordMoversDistance,
} from "./transport/distances.js";
export type { GromovOptions, SinkhornOptions, TransportOptions } from "./transport/options.js";
export { createGromov, createRelaxedWmd, createSinkhorn, createWmd } from "./transport/scorers.js";
export { weighted } from "./weighted.js";
