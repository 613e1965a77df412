import { instantiate } from "../arena.js";
import { bulkBinary } from "../binaries.generated.js";
import type { Address } from "../kernels.js";

/**
 * The kernels that turn UTF-8 into entries of the word table, and link two lists of those, at the
 * addresses of `words/layout.ts`. Their plain twins are in `@clsts/scorers`: `WordReader.wordsOf` with
 * a pack's own methods, `link` and `optimal`.
 *
 * A *run* is a stretch of text up to white space. Nearly all runs of a text have been met before,
 * so their entries are remembered. White space after a digit does not end a run, since "500 MB" is
 * read as a whole. A `pack` is the address that `writePack` was given.
 */
export interface BulkKernels {
  /** Readies a pack that has just been written. */
  indexPack(pack: Address): void;

  /**
   * Reads `TEXT` on from the end of `NEW_RUN`, and adds its entries to the `count` that are in `READ`.
   * Returns how many there are then. Unless `pack` is 0, it cuts a new run by `LETTERS`, until the
   * table is full or has `most` entries. It stops at any other new run, and otherwise leaves
   * `NEW_RUN` starting at `length`. Each `reader`, from 1 up, has its own runs.
   */
  readRuns(reader: number, pack: Address, most: number, length: number, count: number): number;

  /**
   * Remembers `NEW_RUN` as the `count` entries from `READ[first]` on. The run has at most
   * `RUN_BYTES`, and no more entries than bytes.
   */
  rememberRun(reader: number, first: number, count: number): void;

  /**
   * The entry of the pack's word in `FORM`, which has no character of four bytes. A new one gets its
   * weight, its vector or a guess at it and, if `listTrigrams` can, its spelling.
   */
  entryOfForm(pack: Address, length: number): number;

  /** Writes the trigrams of such an entry in their order. Returns how many they are, or else -1. */
  listTrigrams(out: Address, entry: number): number;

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
}

/** Their module is apart, so that a few short texts never load it. */
export function openBulkKernels(memory: WebAssembly.Memory): BulkKernels {
  return instantiate(bulkBinary, memory);
}
