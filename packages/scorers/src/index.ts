export { type CompareOptions, type Comparison, compare } from "./compare.js";
export {
  assertSameSpace,
  coverage,
  dropFrequent,
  type EncodedText,
  type Encoder,
  type Word,
} from "./encoder.js";
export { loadScorer, type ScorerRequest } from "./load-scorer.js";
export type { SynchronousEncoder } from "./lookup.js";
export { createEncoder } from "./pack-encoder.js";
export { greedy, mean, optimal } from "./paper-a.js";
export type { Link, Relaxation, Scorer } from "./scorer.js";
export { cosineSimilarities } from "./similarities.js";
export { createTableEncoder, type TableEncoderOptions } from "./table-encoder.js";
export {
  gromovDistance,
  relaxedWordMoversDistance,
  sinkhornDistance,
  wordMoversDistance,
} from "./transport/distances.js";
export type { GromovOptions, SinkhornOptions, TransportOptions } from "./transport/options.js";
export { createGromov, createRelaxedWmd, createSinkhorn, createWmd } from "./transport/scorers.js";
export { weighted } from "./weighted.js";
