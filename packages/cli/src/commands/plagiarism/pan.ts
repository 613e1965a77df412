import { basename } from "node:path";
import { escapeXml } from "@clsts/formats/internal";
import { findingsOf, type Report } from "./report.js";

/** Detections as the PAN competitions' evaluation reads them. It knows a document by its base name. */
export function* panXml(report: Report): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<document reference="${escapeXml(basename(report.suspect.file))}">\n`;
  for (const { suspect, source } of findingsOf(report)) {
    const attributes = Object.entries({
      name: "detected-plagiarism",
      this_language: suspect.language,
      this_offset: suspect.offset,
      this_length: suspect.length,
      source_reference: basename(source.file),
      source_language: source.language,
      source_offset: source.offset,
      source_length: source.length,
    }).map(([name, value]) => `${name}="${escapeXml(String(value))}"`);
    yield `  <feature ${attributes.join(" ")} />\n`;
  }
  yield "</document>\n";
}
