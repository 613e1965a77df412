import { type Pack, VectorTable } from "@clsts/vectors";
import { alignColumns } from "../../output/figures.js";
import type { Layout } from "../../output/print.js";

const FIELDS = [
  "language",
  "words",
  "dimensions",
  "bits",
  "space",
  "version",
  "checksum",
  "licence",
] as const;

type Facts = Partial<Record<(typeof FIELDS)[number], string | number> & Pick<Pack, "sources">>;

export function describeVectors(content: VectorTable | Pack): Facts {
  const { dimensions } = content;
  if (content instanceof VectorTable) return { words: content.words.length, dimensions };
  const { language, size, bits, space, formatVersion, checksum, licence, sources } = content;
  return {
    language,
    words: size,
    dimensions,
    bits,
    space,
    version: formatVersion,
    checksum,
    licence,
    sources,
  };
}

/** The TSV has the same columns for every file. A vector file leaves a pack's own ones empty. */
export const vectorsLayout: Layout<Facts> = {
  text: (found) =>
    alignColumns([
      ...FIELDS.filter((field) => field in found).map((field) => [field, String(found[field])]),
      ...(found.sources ?? []).map(({ name, licence, url = "" }) => [
        "source",
        `${name} (${licence}) ${url}`,
      ]),
    ]),
  columns: [...FIELDS],
  rows: (found) => [FIELDS.map((field) => found[field])],
  record: (found) => found,
};
