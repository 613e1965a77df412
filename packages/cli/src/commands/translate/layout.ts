import type { Translation } from "@clsts/mapping";
import { decimal } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";

export interface Entry {
  word: string;
  translations: Translation[] | null;
}

export const layout: Layout<Entry> = {
  text({ word, translations }) {
    const found = translations?.map(
      (match) => `  ${decimal(match.score).padStart(6)}  ${match.word}`,
    );
    return [word, ...(found ?? ["  unknown word"])];
  },
  columns: ["source", "target", "score"],
  rows: ({ word, translations }) =>
    (translations ?? []).map((match) => [word, match.word, match.score]),
  record: ({ word, translations }) => ({
    word,
    known: translations !== null,
    translations: translations ?? [],
  }),
};
