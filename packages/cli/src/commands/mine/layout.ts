import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import type { Found, Sentence } from "./mine-files.js";

export function mineLayout(showsFiles: boolean): Layout<Found> {
  const shown = ({ file, line, text }: Sentence) =>
    `  ${showsFiles ? `${file}:` : ""}${line}: ${text}`;
  return {
    text: ({ source, target, score, confidence }) => [
      `score ${decimal(score)}${confidence === undefined ? "" : `  confidence ${decimal(confidence)}`}`,
      shown(source),
      shown(target),
      "",
    ],
    columns: [
      "source",
      "target",
      "score",
      "margin",
      "confidence",
      "source_line",
      "target_line",
      "source_file",
      "target_file",
    ],
    rows: ({ source, target, score, margin, confidence }) => [
      [
        source.text,
        target.text,
        score,
        margin,
        confidence,
        source.line,
        target.line,
        source.file,
        target.file,
      ],
    ],
    record: ({ source, target, ...figures }) => ({
      source: source.line,
      target: target.line,
      ...figures,
      sourceText: source.text,
      targetText: target.text,
      sourceFile: source.file,
      targetFile: target.file,
    }),
  };
}
