import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import { VectorTable, type WritePackOptions, writePack } from "@clsts/vectors";
import { applyMapping, type Mapping } from "../mapping.js";
import { balancePairs, checkPairs, type WordPair } from "../pairs.js";
import { selectRows } from "../rows.js";
import { rowsByKey } from "../word-rows.js";
import { pullTowardTranslations } from "./pull-toward-translations.js";

export interface MappedPackOptions
  extends Pick<WritePackOptions, "language" | "licence" | "sources"> {
  /** Default 5,000,000. */
  readonly maximumBytes?: number;
  /** Each paired word is moved toward its translations, which corrects what a linear map cannot. */
  readonly dictionary?: { readonly target: VectorTable; readonly pairs: readonly WordPair[] };
}

type Dictionary = NonNullable<MappedPackOptions["dictionary"]>;

/**
 * A pack of the source's first words, as many as fit, in the space of the mapping's target pack.
 * Phrases and punctuation are left out, and so are numbers, which match by spelling.
 *
 * Throws as `applyMapping` and `writePack` do, `CLSTS_INVALID_PAIRS`, and `CLSTS_INVALID_OPTION` if
 * the mapping has no `space` or no word fits.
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
  if (!(maximumBytes > 0)) throw noRoom(maximumBytes);
  const { words, vectors: mapped } = applyMapping(mapping, "source", source);
  const vectors = dictionary ? pull(mapped, mapping, dictionary) : mapped;
  // Half a byte a dimension is the least that a word can take.
  const most = (2 * maximumBytes) / vectors.columns;
  // A pack with rules lists only what they can find, which may hold a space.
  const accepts = source.rules ? undefined : isWord;
  let rows = [...rowsByKey(new VectorTable(words, vectors), most, accepts).values()];
  for (;;) {
    const table = new VectorTable(
      rows.map((row) => words[row]),
      selectRows(vectors, rows),
    );
    const bytes = writePack(table, { ...metadata, space, rules: source.rules });
    if (bytes.length <= maximumBytes) return bytes;
    rows = rows.slice(0, Math.floor((0.995 * rows.length * maximumBytes) / bytes.length));
    if (rows.length === 0) throw noRoom(maximumBytes);
  }
}

function pull(mapped: Matrix, mapping: Mapping, { target, pairs }: Dictionary): Matrix {
  const spaces = { source: mapped, target: applyMapping(mapping, "target", target).vectors };
  checkPairs({ ...spaces, pairs });
  return pullTowardTranslations({ ...spaces, pairs: balancePairs(pairs) });
}

function noRoom(maximumBytes: number): Error {
  return inputError("CLSTS_INVALID_OPTION", `No pack fits in ${maximumBytes} bytes. Allow more.`);
}

function isWord(word: string): boolean {
  return /\p{L}/u.test(word) && !/^\d|\s/.test(word);
}
