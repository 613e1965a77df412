export { readPack } from "./read-pack.js";
export { readVectors } from "./read-vectors.js";
export { readSpacyVectors, type SpacyOptions, type SpacyVectors } from "./spacy.js";
