import { type AllKernels, roundUp } from "@clsts/kernels/internal";
import { kernelsOf, type Room, type Workspace } from "./workspace.js";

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

  /** `write` puts each of `count` vectors in the row that it is given. */
  scan(count: number, write: (out: Float32Array, row: number) => void): void {
    const { panels, inOrder, size } = this.workspace;
    const { batch, batchRows, scanned } = this.room;
    const { depth } = size;
    for (let row = 0; row < count; row++)
      write(batch.subarray(row * depth, (row + 1) * depth), row);
    const [out, rows] = [scanned.byteOffset, batchRows.byteOffset];
    this.#kernels.gatherRows(rows, batch.byteOffset, depth, inOrder.byteOffset, count);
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
   * The places of the `count` highest bytes, with ties, once each has its class's bonus in
   * `room.bonuses`. Those with no bonus are left out, as are the `excluded`. Valid until the next call.
   */
  highest(
    bytes: Uint8ClampedArray,
    classes: Uint8Array,
    count: number,
    excluded: readonly number[] = [],
  ): Int32Array {
    const { guesses, bonuses, chosen } = this.room;
    const [sums, from, { length }] = [guesses.byteOffset, bytes.byteOffset, bytes];
    this.#kernels.addBonuses(sums, from, classes.byteOffset, bonuses.byteOffset, length);
    for (const place of excluded) guesses[place] = 0;
    return chosen.subarray(0, this.#kernels.selectHighest(chosen.byteOffset, sums, length, count));
  }
}
