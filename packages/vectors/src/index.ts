export { type Container, readContainer, writeContainer } from "./container.js";
export { loadPack } from "./load-pack.js";
export { type Pack, parsePack } from "./pack.js";
export type { PackSource } from "./pack-metadata.js";
export { type Matrix, VectorTable } from "./vector-table.js";
export { type WritePackOptions, writePack } from "./write-pack.js";
