// For the other clsts packages of the same version. Any release may change it.
export { inBlocks, totalBytes } from "./blocks.js";
export { checksum } from "./checksum.js";
export {
  type Container,
  layOutContainer,
  readContainer,
  readSectionTable,
  writeContainer,
} from "./container.js";
export { loadBytes } from "./load-bytes.js";
export { extendPack } from "./pack/extend-pack.js";
export { fitPack } from "./pack/fit-pack.js";
export { wordNgrams } from "./pack/ngrams.js";
export { sectionsOf } from "./pack/pack.js";
export { transformPack } from "./pack/transform-pack.js";
export { decodeWeight, storedWeights } from "./pack/weights.js";
export { seemsUnaligned } from "./seems-unaligned.js";
