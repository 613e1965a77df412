export { type LoadPackOptions, loadPack } from "./pack/load-pack.js";
export type { PackMetadata, PackSource } from "./pack/metadata.js";
export type { NgramRange } from "./pack/ngrams.js";
export { type Pack, type PackNgrams, parsePack } from "./pack/pack.js";
export type { PrefixMatch } from "./pack/prefix-index.js";
export { type WritePackOptions, writePack } from "./pack/write-pack.js";
export { decodeVectors } from "./read/decode-vectors.js";
export type { ReadVectorsOptions } from "./read/options.js";
export { packToTable } from "./read/pack-table.js";
export { VectorTable } from "./vector-table.js";
export {
  type WriteVectorsOptions,
  writeWord2vecBinary,
  writeWord2vecText,
} from "./write-word2vec.js";
