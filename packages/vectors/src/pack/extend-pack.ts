import { readContainer, writeContainer } from "../container.js";
import type { VectorTable } from "../vector-table.js";
import { PACK_FORMAT, type PackSource } from "./metadata.js";
import { bytesPerRow, roundRows } from "./quantize.js";
import { readPackSections } from "./sections.js";
import { buildVocabulary, spellingAt } from "./vocabulary.js";
import { encodeWeight } from "./weights.js";

interface Extension {
  /** How many of the pack's words stay, from its first. */
  readonly kept: number;
  /** Folded words that those lack, with unit vectors. */
  readonly table: Pick<VectorTable, "words" | "vectors">;
  readonly weights: Float32Array;
  /** Replaces the pack's list. */
  readonly sources: readonly PackSource[];
}

/**
 * A pack with new words after the ones that it keeps, whose rows and values stay exactly as they
 * were. The pack must store weights, and no n-grams.
 */
export function extendPack(bytes: Uint8Array, extension: Extension): Uint8Array {
  const { kept, table, sources } = extension;
  const name = "The pack to extend";
  const container = readContainer(bytes, { ...PACK_FORMAT, name });
  const { metadata, vocabulary, vectors } = readPackSections(container, name);
  const { dimensions, bits } = metadata;
  const words = Array.from({ length: kept }, (_, row) => spellingAt(vocabulary, row));
  const rows = table.words.map((_, row) =>
    table.vectors.data.subarray(row * dimensions, (row + 1) * dimensions),
  );
  const size = kept + rows.length;
  const keptCodes = vectors.codes.subarray(0, kept * bytesPerRow(dimensions, bits));
  const keptWeights = container.section("weights").subarray(0, kept);
  const sections = {
    metadata: new TextEncoder().encode(JSON.stringify({ ...metadata, size, sources })),
    ...buildVocabulary([...words, ...table.words]),
    ...vectors,
    codes: Uint8Array.from([...keptCodes, ...roundRows(rows, vectors)]),
    weights: Uint8Array.from([...keptWeights, ...extension.weights.map(encodeWeight)]),
  };
  return writeContainer(sections, { ...PACK_FORMAT, version: container.version });
}
