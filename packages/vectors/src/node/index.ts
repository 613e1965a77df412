export { readPack } from "./read-pack.js";
export { readVectors } from "./read-vectors.js";
