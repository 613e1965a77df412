// `clsts/node`: all of `clsts`, with files.
export * from "../index.js";
export { type ReadDocumentOptions, readDocument } from "./read-document.js";
export type { Catalogue as LocaleCatalogue, CheckedFile, LeftOut as LeftOutFile, ProjectCheck, Report } from "@clsts/project";
export { type CheckProjectOptions, checkProject } from "./check-project.js";
