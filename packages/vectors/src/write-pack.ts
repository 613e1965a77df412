import { fold } from "@clsts/text";
import { writeContainer } from "./container.js";
import { inputError } from "./errors.js";
import { metadataProblem, PACK_FORMAT, type PackMetadata } from "./pack-metadata.js";
import { quantise } from "./quantise.js";
import type { VectorTable } from "./vector-table.js";
import { buildVocabulary, isStorable } from "./vocabulary.js";

type Table = Pick<VectorTable, "words" | "vectors">;

export interface WritePackOptions
  extends Pick<PackMetadata, "language" | "space" | "licence" | "sources"> {
  /** The bits stored for each component: 4 by default. */
  bits?: 4 | 8;
  /** Hears of each word that is left out. */
  onSkip?: (word: string, reason: "duplicate" | "unusable-word" | "unusable-vector") => void;
}

/**
 * Makes a pack of a table whose most frequent words come first. Words are folded and vectors
 * normalised. A word is left out if it folds like an earlier one, if it is empty or over 255 bytes,
 * or if its vector is zero or not finite.
 */
export function writePack(table: Table, options: WritePackOptions): Uint8Array {
  const { language, space, licence, sources, bits = 4, onSkip } = options;
  const vectors = unitVectorsByKey(table, onSkip);
  if (vectors.size === 0) {
    throw inputError(
      "CLSTS_INVALID_VECTORS",
      `None of the table's ${table.words.length} words can go into a pack. ` +
        "Give at least one with a finite vector that is not zero.",
    );
  }

  const dimensions = table.vectors.columns;
  const metadata = { language, space, dimensions, size: vectors.size, bits, licence, sources };
  const problem = metadataProblem(metadata);
  if (problem) throw inputError("CLSTS_INVALID_OPTION", `Cannot write the pack: ${problem}.`);

  const sections = {
    metadata: new TextEncoder().encode(JSON.stringify(metadata)),
    ...buildVocabulary([...vectors.keys()]),
    ...quantise([...vectors.values()], bits),
  };
  return writeContainer(sections, PACK_FORMAT);
}

function unitVectorsByKey(table: Table, onSkip: WritePackOptions["onSkip"]) {
  const { columns, data } = table.vectors;
  const kept = new Map<string, Float32Array>();
  for (const [row, word] of table.words.entries()) {
    const key = fold(word);
    const vector = normalised(data.subarray(row * columns, (row + 1) * columns));
    if (kept.has(key)) onSkip?.(word, "duplicate");
    else if (!isStorable(key)) onSkip?.(word, "unusable-word");
    else if (!vector) onSkip?.(word, "unusable-vector");
    else kept.set(key, vector);
  }
  return kept;
}

function normalised(vector: Float32Array): Float32Array | undefined {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return length > 0 && Number.isFinite(length) ? vector.map((value) => value / length) : undefined;
}
