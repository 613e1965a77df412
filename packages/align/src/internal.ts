// For the other clsts packages of the same version. Any release may change it.
export {
  type NamedDocument,
  type PlagiarismReport,
  type ReportedDocument,
  type ReportedPassage,
  reportPassages,
} from "./passages/report-passages.js";
export { alignmentHtml } from "./reports/alignment-html.js";
export {
  CAVEAT,
  describePlace,
  type Finding,
  findingsOf,
  type Place,
  summarize,
} from "./reports/findings.js";
export { plagiarismHtml } from "./reports/plagiarism-html.js";
export { plagiarismPan } from "./reports/plagiarism-pan.js";
export {
  type Alignment,
  alignDocuments,
  isPaired,
  type UnitGroup,
} from "./sentences/align-documents.js";
export { orderChapters } from "./sentences/order-chapters.js";
export { type LinkedTexts, linkPairs } from "./words/link-pairs.js";
