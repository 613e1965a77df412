import { type Matrix, multiplyTransposed, topK, transpose } from "@clsts/kernels";
import { selectRows, type WordPair } from "@clsts/mapping";
import type { VectorTable } from "@clsts/vectors";
import type { Translation } from "./freedict.js";

/** The translations of one known word by one known word. */
export function singleWordPairs(
  translations: readonly Translation[],
  source: VectorTable,
  target: VectorTable,
): WordPair[] {
  return translations
    .filter((sides) => sides.every((words) => words.length === 1))
    .map(([[ours], [theirs]]) => ({ source: source.indexOf(ours), target: target.indexOf(theirs) }))
    .filter((pair) => pair.source >= 0 && pair.target >= 0);
}

/** Below this cosine, two words are taken to be unrelated whatever else pairs them. */
const LEAST_COSINE = 0.3;

/**
 * The words of translated phrases that are each other's closest, for two tables in one space.
 * Phrases hold the inflected forms and function words that headwords lack, and a pair comes once
 * for each phrase, which tells common senses from rare ones.
 */
export function phraseWordPairs(
  translations: readonly Translation[],
  source: VectorTable,
  target: VectorTable,
): WordPair[] {
  return translations.flatMap(([ours, theirs]) => {
    if (ours.length < 2 || theirs.length < 2) return [];
    const sourceRows = knownRows(ours, source);
    const targetRows = knownRows(theirs, target);
    if (sourceRows.length === 0 || targetRows.length === 0) return [];
    const cosines = multiplyTransposed(
      selectRows(source.vectors, sourceRows),
      selectRows(target.vectors, targetRows),
    );
    const backward = bestColumns(transpose(cosines));
    return bestColumns(cosines).flatMap((column, row) => {
      const isLink =
        backward[column] === row && cosines.data[row * cosines.columns + column] > LEAST_COSINE;
      return isLink ? [{ source: sourceRows[row], target: targetRows[column] }] : [];
    });
  });
}

function knownRows(words: readonly string[], table: VectorTable): number[] {
  return words.map((word) => table.indexOf(word)).filter((row) => row >= 0);
}

function bestColumns({ rows, columns, data }: Matrix): number[] {
  return Array.from(
    { length: rows },
    (_, row) => topK(data.subarray(row * columns, (row + 1) * columns), 1)[0],
  );
}

/** The pairs whose two vectors already agree somewhat, for two tables in one space. */
export function plausiblePairs(
  pairs: readonly WordPair[],
  source: VectorTable,
  target: VectorTable,
): WordPair[] {
  return pairs.filter((pair) => {
    const [ours, theirs] = [
      selectRows(source.vectors, [pair.source]),
      selectRows(target.vectors, [pair.target]),
    ];
    return multiplyTransposed(ours, theirs).data[0] > LEAST_COSINE;
  });
}
