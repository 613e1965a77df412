export { loadPack } from "./load-pack.js";
export { type Pack, type PackNgrams, parsePack } from "./pack.js";
export type { PackSource } from "./pack-metadata.js";
export type { NgramRange } from "./pack-ngrams.js";
export type { PrefixMatch } from "./prefix-index.js";
export { decodeVectors } from "./read/decode-vectors.js";
export type { ReadVectorsOptions } from "./read/options.js";
export { packToTable } from "./read/pack-table.js";
export { type Matrix, VectorTable } from "./vector-table.js";
export { type WritePackOptions, writePack } from "./write-pack.js";
export {
  type WriteVectorsOptions,
  writeWord2vecBinary,
  writeWord2vecText,
} from "./write-word2vec.js";
