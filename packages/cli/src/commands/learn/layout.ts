import type { HeldOut } from "@clsts/languages/node";
import { alignColumns, decimal, integer, percent } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";

export interface Learning {
  language: string;
  pack: string;
  bytes: number;
  words: number;
  ngrams: number;
  used: number;
  skipped: number;
  heldOut: HeldOut | null;
}

const FACTS = ["language", "pack", "bytes", "words", "ngrams", "used", "skipped"] as const;

export const learnLayout: Layout<Learning> = {
  text: ({ pack, bytes, words, ngrams, used, skipped, heldOut }) =>
    alignColumns([
      [
        "pack",
        `${pack}: ${integer(bytes)} bytes, ${integer(words)} words, ${integer(ngrams)} n-grams`,
      ],
      [
        "pairs",
        `${integer(used)} used, ${integer(skipped)} skipped, ${integer(heldOut?.pairs ?? 0)} held out`,
      ],
      ...(heldOut
        ? [
            ["held-out P@1", decimal(heldOut.p1)],
            ["held-out P@5", decimal(heldOut.p5)],
            ["coverage", `${percent(heldOut.wordCoverage)} of held-out words`],
          ]
        : []),
    ]),
  columns: [...FACTS, "held_out", "p1", "p5", "word_coverage"],
  rows: ({ heldOut, ...facts }) => [
    [
      ...FACTS.map((fact) => facts[fact]),
      heldOut?.pairs ?? 0,
      heldOut?.p1,
      heldOut?.p5,
      heldOut?.wordCoverage,
    ],
  ],
  record: (learning) => learning,
};
