// For the other clsts packages of the same version. Any release may change it.
export { type Container, readContainer, writeContainer } from "./container.js";
export { type FitPackOptions, fitPack } from "./fit-pack.js";
export { loadBytes } from "./load-bytes.js";
export { wordNgrams } from "./pack-ngrams.js";
export { type TransformPackOptions, transformPack } from "./transform-pack.js";
