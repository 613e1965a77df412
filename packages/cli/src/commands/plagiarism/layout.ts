import { describePlace, type Finding, type Place } from "@clsts/align/internal";
import { unwrap } from "@clsts/text/internal";
import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";
import { describeOpinion } from "../../output/second-opinion.js";

const SIDES = ["suspect", "source"] as const;
const FIELDS = ["file", "offset", "length", "language", "text"] as const;

export const layout: Layout<Finding> = {
  text: ({ suspect, source, score, evidence, quoted, secondOpinion }) => [
    `score ${decimal(score)}  evidence ${evidence.toFixed(1)}${quoted ? "  quoted" : ""}`,
    ...quote(suspect),
    ...quote(source),
    ...describeOpinion(secondOpinion),
    "",
  ],
  columns: [
    "score",
    "evidence",
    ...SIDES.flatMap((side) => FIELDS.map((key) => `${side}_${key}`)),
    "quoted",
  ],
  rows: (finding) => [
    [
      finding.score,
      finding.evidence,
      ...SIDES.flatMap((side) => FIELDS.map((key) => finding[side][key])),
      String(finding.quoted),
    ],
  ],
  record: (finding) => finding,
};

function quote(place: Place): string[] {
  return [
    `  ${place.file} (${describePlace(place)})`,
    `    ${unwrap(place.text).replace(/\s+/g, " ")}`,
  ];
}
