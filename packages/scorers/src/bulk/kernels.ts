import { type Address, instantiate } from "@clsts/kernels/internal";
import { sharedBinary, unsharedBinary } from "./binaries.generated.js";

/**
 * The kernels that turn UTF-8 into texts of the word table, and link and judge two of those, at the
 * addresses of `layout.ts` and in the shapes of `formats.ts`. Their plain twins are `WordReader.wordsOf`
 * with a pack's own methods, `link`, `optimal` and the finders of `meaning`.
 *
 * A *run* is a stretch of text up to white space. Nearly all runs of a text have been met before,
 * so their tokens are remembered. White space after a digit does not end a run, since "500 MB" is
 * read as a whole. A `pack` is the address that `writePack` was given, and a `chunk` a place in `CHUNKS`.
 */
export interface BulkKernels {
  /** Readies a pack that has just been written. */
  indexPack(pack: Address): void;

  /**
   * Reads `length` bytes of `TEXT` into the text at `out`, and says whether it got to their end. Unless
   * `pack` is 0, it cuts a new run by `LETTERS`, until the table is full or has `most` entries. It
   * stops at any other new run, which it leaves in `NEW_RUN`. Each `reader`, from 1 up, has its own runs.
   */
  readText(out: Address, reader: number, pack: Address, most: number, length: number): number;

  /** The same from the start of `NEW_RUN` on, once that is remembered. */
  readOn(out: Address, reader: number, pack: Address, most: number, length: number): number;

  /** Remembers `NEW_RUN` as these tokens. It has at most `RUN_BYTES`, and no more tokens than bytes. */
  rememberRun(reader: number, tokens: Address, count: number, lead: number): void;

  /**
   * The entry of the pack's word in `FORM`, which has no character of four bytes. A new one gets its
   * weight, its vector or a guess at it and, if `listTrigrams` can, its spelling.
   */
  entryOfForm(pack: Address, length: number): number;

  /** Writes the trigrams of such an entry in their order. Returns how many they are, or else -1. */
  listTrigrams(out: Address, entry: number): number;

  /** Makes the entries of two sentences `SOURCE` and `TARGET`. */
  selectTexts(source: Address, target: Address): void;

  /**
   * Fills the `BAGS` with the known entries of `SOURCE` and `TARGET`, which have 1 to `MAXIMUM_SOLVED`
   * each. Returns 0 if a bag is empty or a vector is not in.
   */
  bagKnown(rows: number, columns: number): number;

  /** The highest total of `weight` × product over the bags' words, paired one to one, or NaN as `assign` fails. */
  bestTotal(weight: number, depth: number): number;

  /**
   * For such lists, fills `PRODUCTS` with the similarities by vector or by a `likeness` over `least`,
   * and `SOLVER` with each source word's partner. Returns the mean over both lists of their words'
   * similarities with their partners, by weight. It is NaN if a vector or a spelling is not in.
   */
  linkWords(rows: number, columns: number, depth: number, least: number): number;

  /**
   * Gives a chunk's sources (0) or targets (1) the marks of their words. It lists as `UNMARKED` the words
   * that have none yet, and then has to be called again. Their forms go to `LINES`, whose length it returns.
   */
  markTexts(chunk: number, side: number): number;

  /**
   * Gives `flags` to those texts, unless they are surveyed. It lists as `SUSPECTS` those with a mark of
   * `suspect`, and as `LINED` the others that may have an idiom. Each of the latter gets a line in
   * `LINES`, whose length it returns. The words beside numerals are listed if they are `UNMEASURED`.
   */
  surveyTexts(chunk: number, side: number, flags: number, suspect: number): number;

  /**
   * Writes two int32s to `LISTS` for each negative word of an annotated text: its position, and the
   * number of its negation or -1 if it is affixed. Returns how many they are, or -1 for too many.
   */
  listNegativity(text: Address): number;

  /** Fills in the slots of a chunk that is annotated. */
  judgeChunk(chunk: number): void;
}

/** Their module is apart, so that a few short texts never load it. */
export function openBulkKernels(memory: WebAssembly.Memory): BulkKernels {
  return instantiate(bulkBinary(memory), memory);
}

export function bulkBinary({ buffer }: WebAssembly.Memory): string {
  return buffer instanceof ArrayBuffer ? unsharedBinary : sharedBinary;
}
