import { instantiate } from "../arena.js";
import { readingBinary } from "../binaries.generated.js";
import type { Address } from "../kernels.js";

/**
 * The kernels that turn UTF-8 into entries of the word table, at the addresses of `words/layout.ts`.
 * Their plain twin is `WordReader.wordsOf` of `@clsts/scorers`, with a pack's own methods.
 *
 * A *run* is a stretch of text up to white space. Nearly all runs of a text have been met before,
 * so their entries are remembered. White space after a digit does not end a run, since "500 MB" is
 * read as a whole. A `pack` is the address that `writePack` was given.
 */
export interface ReadingKernels {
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
}

/** Their module is apart, so that a few short texts never load it. */
export function openReadingKernels(memory: WebAssembly.Memory): ReadingKernels {
  return instantiate(readingBinary, memory);
}
