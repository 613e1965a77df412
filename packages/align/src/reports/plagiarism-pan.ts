import { escapeXml } from "@clsts/formats/internal";
import type { PlagiarismReport } from "../passages/report-passages.js";
import { baseName } from "./base-name.js";
import { findingsOf } from "./findings.js";

/** The XML that the PAN competitions' evaluation reads. It knows a document by its base name. */
export function plagiarismPan(report: PlagiarismReport): string {
  const features = findingsOf(report).map(({ suspect, source, quoted }) => {
    const attributes = Object.entries({
      name: "detected-plagiarism",
      this_language: suspect.language,
      this_offset: suspect.offset,
      this_length: suspect.length,
      source_reference: baseName(source.file),
      source_language: source.language,
      source_offset: source.offset,
      source_length: source.length,
      ...(quoted && { quoted }),
    }).map(([name, value]) => `${name}="${escapeXml(String(value))}"`);
    return `  <feature ${attributes.join(" ")} />\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<document reference="${escapeXml(baseName(report.suspect.name))}">
${features.join("")}</document>
`;
}
