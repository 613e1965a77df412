// `clsts/node`: all of `clsts`, with files and threads.
export * from "../index.js";
export { type PlagiarismOptions, plagiarism } from "./plagiarism.js";
export { type ReadDocumentOptions, readDocument } from "./read-document.js";
