// A checksum reveals accidents, but not a faulty writer, and kernels take these numbers as addresses.

import { inputError } from "@clsts/errors";
import { readContainer } from "@clsts/vectors/internal";
import type { Strings } from "../indexing/strings.js";
import type { ArrayKind, Column } from "../layout/columns.js";
import { fetchCells } from "../layout/paging.js";

/** As in a pack. */
export const MAXIMUM_DIMENSIONS = 4096;

/** Square roots of weights are taken in float32. */
export const WEIGHTS = [1e-30, 1e30] as const;

type Range = readonly [least: number, most: number];

/** Whether the cells from `start` up to `end` are valid. */
export type Test = (cells: Column, start: number, end: number) => boolean;

export function damaged(name: string, problem: string): Error {
  const message = `${name} is ${problem}. Restore it from a copy, or build it again.`;
  return inputError("CLSTS_INVALID_INDEX", message);
}

/** To a caller, a damaged segment is a damaged index. */
export function openSegment(bytes: Uint8Array, version: number, name: string): Segment {
  try {
    return new Segment(readContainer(bytes, { kind: "segment", version, name }).sections, name);
  } catch (error) {
    if (Object(error).code !== "CLSTS_INVALID_SEGMENT") throw error;
    throw Object.assign(Object(error), { code: "CLSTS_INVALID_INDEX" });
  }
}

/** Gives a container's sections as typed arrays, once each is found to be what it should. */
export class Segment {
  /** Whether its arrays' cells have to be fetched. */
  readonly isPartial: boolean = false;

  constructor(
    private readonly sections: ReadonlyMap<string, Uint8Array>,
    protected readonly name: string,
  ) {}

  fault(label: string): Error {
    return damaged(this.name, `corrupted: its section "${label}" is not valid`);
  }

  /** A view. Without `length`, it may have any. */
  cells<Cells extends Column>(
    kind: ArrayKind<Cells>,
    label: string,
    length?: number,
    valid: Range | Test = () => true,
  ): Cells {
    const section = this.sections.get(label);
    const found = (section?.length ?? 0) / kind.BYTES_PER_ELEMENT;
    if (!section || !Number.isInteger(found) || found !== (length ?? found))
      throw this.fault(label);
    const cells = new kind(section.buffer, section.byteOffset, found);
    this.admit(cells, label, typeof valid === "function" ? valid : within(valid));
    return cells;
  }

  /** The starts of `count` lists, each with a length in `range`, and then the end of the last. */
  starts(label: string, count: number, range: Range = [0, Infinity]): Int32Array {
    const starts = this.cells(Int32Array, label, count + 1, risingBy(range));
    fetchCells(starts, count);
    return starts;
  }

  strings(label: string, count: number): Strings {
    const starts = this.starts(`${label}.starts`, count);
    return { starts, bytes: this.cells(Uint8Array, `${label}.bytes`, starts[count]) };
  }

  /** Its `metadata`, if `isValid`. */
  metadata<Fields>(isValid: (fields: Fields) => boolean): Fields {
    const json = new TextDecoder().decode(this.cells(Uint8Array, "metadata"));
    try {
      const fields: Fields = JSON.parse(json);
      if (isValid(fields)) return fields;
    } catch {
      // Fields of another shape altogether trip their check.
    }
    throw this.fault("metadata");
  }

  protected admit(cells: Column, label: string, isValid: Test): void {
    if (!isValid(cells, 0, cells.length)) throw this.fault(label);
  }
}

export function isCount(value: number, most = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** NaN is within no range. */
function within([least, most]: Range): Test {
  return (cells, start, end) => {
    for (let at = start; at < end; at++)
      if (!(cells[at] >= least && cells[at] <= most)) return false;
    return true;
  };
}

function risingBy([least, most]: Range): Test {
  return (cells, start, end) => {
    for (let at = start + 1; at < end; at++) {
      const step = cells[at] - cells[at - 1];
      if (step < least || step > most) return false;
    }
    return start === 0 ? cells[0] === 0 : cells[start] >= 0;
  };
}
