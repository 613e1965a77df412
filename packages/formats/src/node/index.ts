export type { StoredKind } from "../stored-kind.js";
export { openSource } from "./open-source.js";
export { readDocumentFile } from "./read-document-file.js";
export type { Chunks } from "./replace-file.js";
export { type OutputOptions, writeOutput } from "./write-output.js";
