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
] as const;

export const indexLayout: Layout<IndexDescription> = {
  text: (facts) => alignColumns(FIELDS.map((field) => [field, String(facts[field])])),
  columns: [...FIELDS],
  rows: (facts) => [FIELDS.map((field) => facts[field])],
  record: (facts) => facts,
};
