import { fold, tokenize } from "@clsts/text";
import { VectorTable, type WritePackOptions, writePack } from "@clsts/vectors";
import { mappingError } from "./errors.js";
import { applyMapping, type Mapping } from "./mapping.js";
import { isUsable, rowOf, selectRows } from "./rows.js";

export interface MappedPackOptions
  extends Pick<WritePackOptions, "language" | "licence" | "sources"> {
  /** Default 5,000,000. */
  readonly mostBytes?: number;
}

/**
 * A pack of the source's first words, as many as fit, in the space of the mapping's target pack.
 * Entries that no text can produce are left out, and so are numbers, which match by spelling.
 */
export function writeMappedPack(
  mapping: Mapping,
  source: VectorTable,
  options: MappedPackOptions,
): Uint8Array {
  const { mostBytes = 5_000_000, ...metadata } = options;
  const { space } = mapping;
  if (space === undefined) {
    const message =
      "This mapping does not lead into a pack's space. Fit one whose target is a pack.";
    throw mappingError("CLSTS_INVALID_OPTION", message);
  }
  const { words, vectors } = applyMapping(mapping, "source", source);
  // Half a byte a dimension is the least that a word can take.
  let rows = wordRows(new VectorTable(words, vectors), (2 * mostBytes) / vectors.columns);
  for (;;) {
    const table = new VectorTable(
      rows.map((row) => words[row]),
      selectRows(vectors, rows),
    );
    const bytes = writePack(table, { ...metadata, space });
    if (bytes.length <= mostBytes) return bytes;
    rows = rows.slice(0, Math.floor((0.995 * rows.length * mostBytes) / bytes.length));
  }
}

function wordRows({ words, vectors }: VectorTable, most: number): number[] {
  const rows = new Map<string, number>();
  for (let row = 0; row < words.length && rows.size < most; row++) {
    const word = words[row];
    const key = fold(word);
    if (rows.has(key) || /^\d/.test(word) || !isUsable(rowOf(vectors, row))) continue;
    if (tokenize(word)[0]?.text === word) rows.set(key, row);
  }
  return [...rows.values()];
}
