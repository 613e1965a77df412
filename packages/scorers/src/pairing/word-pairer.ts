import { assign, createWorkspace, type Workspace } from "@clsts/assignment";
import type { Matrix } from "@clsts/kernels";
import { type Address, type Kernels, MAXIMUM_SOLVED } from "@clsts/kernels/internal";

/** Which rows, or which columns, of a table stand for a text's words. */
export interface Selection {
  /** Where the list of their int32 indices starts. */
  members: Address;
  count: number;
}

/**
 * Pairs words one to one, for the highest total of the similarities in a table in an arena. Scorers
 * and search both pair through it, so they break ties alike.
 */
export class WordPairer {
  readonly #kernels: Kernels;
  readonly #room: Int32Array;
  readonly #roomAddress: Address;
  readonly #integers: Int32Array;
  readonly #floats: Float32Array;

  /** `room` is `SOLVER_ROOM` int32s in the arena of `kernels`. */
  constructor(kernels: Kernels, room: Int32Array) {
    this.#kernels = kernels;
    this.#room = room;
    this.#roomAddress = room.byteOffset;
    this.#integers = new Int32Array(room.buffer);
    this.#floats = new Float32Array(room.buffer);
  }

  /** Each selected row's place among the selected columns, or -1. The next call overwrites it. */
  pair(table: Address, width: number, rows: Selection, columns: Selection): Int32Array {
    const isSolved =
      isSentence(rows.count) &&
      isSentence(columns.count) &&
      this.#kernels.assign(
        this.#roomAddress,
        table,
        width,
        rows.members,
        rows.count,
        columns.members,
        columns.count,
      );
    return isSolved ? this.#room : this.#pairCopy(table, width, rows, columns);
  }

  #pairCopy(table: Address, width: number, rows: Selection, columns: Selection): Int32Array {
    const data = new Float32Array(rows.count * columns.count);
    for (let row = 0, cell = 0; row < rows.count; row++) {
      const start = table / 4 + this.#integers[rows.members / 4 + row] * width;
      for (let column = 0; column < columns.count; column++) {
        data[cell++] = this.#floats[start + this.#integers[columns.members / 4 + column]];
      }
    }
    return pairAnySize({ rows: rows.count, columns: columns.count, data });
  }
}

/** Whether the solver kernels take a side of this many words. */
export function isSentence(words: number): boolean {
  return words > 0 && words <= MAXIMUM_SOLVED;
}

let workspace: Workspace | undefined;

/** Each row's column, or -1, for a matrix that the kernel does not take. */
export function pairAnySize(similarities: Matrix): Int32Array {
  workspace ??= createWorkspace();
  return assign(similarities, { maximize: true, workspace }).columnOfRow;
}
