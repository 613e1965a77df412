import { fold } from "@clsts/text";
import { VectorTable, type WritePackOptions, writePack } from "@clsts/vectors";
import { inputError } from "./errors.js";
import { applyMapping, type Mapping } from "./mapping.js";
import { balancePairs, type WordPair } from "./pairs.js";
import { pullTowardTranslations } from "./refinement.js";
import { isUsable, rowOf, selectRows } from "./rows.js";

export interface MappedPackOptions
  extends Pick<WritePackOptions, "language" | "licence" | "sources"> {
  /** Default 5,000,000. */
  readonly maximumBytes?: number;
  /** Each paired word is moved toward its translations, which corrects what a linear map cannot. */
  readonly dictionary?: { readonly target: VectorTable; readonly pairs: readonly WordPair[] };
}

/**
 * A pack of the source's first words, as many as fit, in the space of the mapping's target pack.
 * Phrases and punctuation are left out, and so are numbers, which match by spelling.
 */
export function writeMappedPack(
  mapping: Mapping,
  source: VectorTable,
  options: MappedPackOptions,
): Uint8Array {
  const { maximumBytes = 5_000_000, dictionary, ...metadata } = options;
  const { space } = mapping;
  if (space === undefined) {
    const message =
      "This mapping does not lead into a pack's space. Fit one whose target is a pack.";
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  const { words, vectors: mapped } = applyMapping(mapping, "source", source);
  const vectors = dictionary
    ? pullTowardTranslations({
        source: mapped,
        target: applyMapping(mapping, "target", dictionary.target).vectors,
        pairs: balancePairs(dictionary.pairs),
      })
    : mapped;
  // Half a byte a dimension is the least that a word can take.
  let rows = wordRows(new VectorTable(words, vectors), (2 * maximumBytes) / vectors.columns);
  for (;;) {
    const table = new VectorTable(
      rows.map((row) => words[row]),
      selectRows(vectors, rows),
    );
    const bytes = writePack(table, { ...metadata, space });
    if (bytes.length <= maximumBytes) return bytes;
    rows = rows.slice(0, Math.floor((0.995 * rows.length * maximumBytes) / bytes.length));
  }
}

function wordRows({ words, vectors }: VectorTable, most: number): number[] {
  const rows = new Map<string, number>();
  for (let row = 0; row < words.length && rows.size < most; row++) {
    const word = words[row];
    const key = fold(word);
    const isWord = /\p{L}/u.test(word) && !/^\d|\s/.test(word);
    if (isWord && !rows.has(key) && isUsable(rowOf(vectors, row))) rows.set(key, row);
  }
  return [...rows.values()];
}
