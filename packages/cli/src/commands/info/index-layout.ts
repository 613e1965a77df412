import type { IndexDescription } from "@clsts/search/node";
import { alignColumns } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";

const FIELDS = [
  "language",
  "texts",
  "ids",
  "lastLine",
  "segments",
  "bytes",
  "space",
  "checksum",
  "version",
  "passages",
] as const;

const COLUMNS = [...FIELDS, "languages"];

function cellsOf(facts: IndexDescription): (string | number)[] {
  const languages = Object.entries(facts.languages).map(([tag, count]) => `${tag} ${count}`);
  return [...FIELDS.map((field) => facts[field]), languages.join(", ")];
}

export const indexLayout: Layout<IndexDescription> = {
  text: (facts) => alignColumns(cellsOf(facts).map((cell, at) => [COLUMNS[at], String(cell)])),
  columns: COLUMNS,
  rows: (facts) => [cellsOf(facts)],
  record: (facts) => facts,
};
