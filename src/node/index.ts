// `clsts/node`: all of `clsts`, with files.

export type {
  Catalogue as LocaleCatalogue,
  CheckedFile,
  LeftOut as LeftOutFile,
  ProjectCheck,
  Report,
} from "@clsts/project";
export {
  type CheckFormat,
  formatCheck,
  type LanguageSummary,
  summarizeCheck,
} from "@clsts/project";
export * from "../index.js";
export { type CheckProjectOptions, checkProject } from "./check-project.js";
export { type ReadDocumentOptions, readDocument } from "./read-document.js";
