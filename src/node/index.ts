// `clsts/node`: all of `clsts`, with files.
export * from "../index.js";
export { type ReadDocumentOptions, readDocument } from "./read-document.js";
