export { readPack } from "./read-pack.js";
export { readSpacyVectors, type SpacyOptions, type SpacyVectors } from "./spacy.js";
