import { type AllKernels, roundUp } from "@clsts/kernels/internal";
import { kernelsOf } from "./kernel-calls.js";
import type { Room } from "./room.js";
import type { Workspace } from "./workspace.js";

/** Compares a batch of vectors with all of a workspace's columns, and picks the highest products. */
export class Scanner {
  readonly #kernels: AllKernels;
  readonly #width: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly room: Room,
  ) {
    this.#kernels = kernelsOf(workspace);
    this.#width = roundUp(workspace.loaded.columns, 32);
  }

  /** Takes the first `count` rows of a table of floats that `members` names. */
  scan(table: Float32Array, members: Int32Array, count: number): void {
    const { panels, size } = this.workspace;
    const { batchRows, scanned } = this.room;
    const { depth } = size;
    const [out, rows] = [scanned.byteOffset, batchRows.byteOffset];
    this.#kernels.gatherRows(rows, table.byteOffset, depth, members.byteOffset, count);
    this.#kernels.similarityTile(
      out,
      rows,
      panels.byteOffset,
      roundUp(count, 2),
      this.#width,
      depth,
    );
  }

  /** One vector's product with each column, where 255 is 1. */
  products(row: number): Uint8ClampedArray {
    return this.room.scanned.subarray(row * this.#width, (row + 1) * this.#width);
  }

  /**
   * Puts the places of the `count` highest bytes, with ties, in `room.chosen`, and returns how many
   * they are. Each byte first gets its class's bonus in `room.bonuses`. Those with no bonus are left
   * out, as are the `excluded`.
   */
  highest(
    bytes: Uint8ClampedArray,
    classes: Uint8Array,
    count: number,
    excluded: readonly number[] = [],
  ): number {
    const { guesses, bonuses, chosen } = this.room;
    const { length } = bytes;
    const sums = guesses.byteOffset;
    this.#kernels.addBonuses(
      sums,
      bytes.byteOffset,
      classes.byteOffset,
      bonuses.byteOffset,
      length,
    );
    for (let at = 0; at < excluded.length; at++) guesses[excluded[at]] = 0;
    return this.#kernels.selectHighest(chosen.byteOffset, sums, length, count);
  }
}
