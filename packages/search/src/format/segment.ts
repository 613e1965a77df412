// A checksum reveals accidents, but not a faulty writer, and kernels take these numbers as addresses.

import { inputError } from "@clsts/errors";
import { type Container, readContainer } from "@clsts/vectors/internal";
import type { Strings } from "../indexing/strings.js";
import type { ArrayKind } from "../layout/columns.js";

/** As in a pack. */
export const MAXIMUM_DIMENSIONS = 4096;

/** Square roots of weights are taken in float32. */
export const WEIGHTS = [1e-30, 1e30] as const;

type Range = readonly [least: number, most: number];

export function damaged(name: string, problem: string): Error {
  const message = `${name} is ${problem}. Restore it from a copy, or build it again.`;
  return inputError("CLSTS_INVALID_INDEX", message);
}

/** To a caller, a damaged segment is a damaged index. */
export function openSegment(bytes: Uint8Array, version: number, name: string): Segment {
  try {
    return new Segment(readContainer(bytes, { kind: "segment", version, name }), name);
  } catch (error) {
    if (Object(error).code !== "CLSTS_INVALID_SEGMENT") throw error;
    throw Object.assign(Object(error), { code: "CLSTS_INVALID_INDEX" });
  }
}

/** Gives a container's sections as typed arrays, once each is found to be what it should. */
export class Segment {
  constructor(
    private readonly container: Container,
    private readonly name: string,
  ) {}

  fault(label: string): Error {
    return damaged(this.name, `corrupted: its section "${label}" is not valid`);
  }

  /** A view. Without `length`, it may have any. */
  cells<Cells extends ArrayLike<number>>(
    kind: ArrayKind<Cells>,
    label: string,
    length?: number,
    range?: Range,
  ): Cells {
    const section = this.container.sections.get(label);
    const found = (section?.length ?? 0) / kind.BYTES_PER_ELEMENT;
    if (!section || !Number.isInteger(found) || found !== (length ?? found))
      throw this.fault(label);
    const cells = new kind(section.buffer, section.byteOffset, found);
    if (range && !areWithin(cells, range)) throw this.fault(label);
    return cells;
  }

  /** The starts of `count` lists, each with a length in `range`, and then the end of the last. */
  starts(label: string, count: number, [least, most]: Range = [0, Infinity]): Int32Array {
    const starts = this.cells(Int32Array, label, count + 1);
    let isValid = starts[0] === 0;
    for (let at = 0; at < count; at++) {
      const length = starts[at + 1] - starts[at];
      if (length < least || length > most) isValid = false;
    }
    if (!isValid) throw this.fault(label);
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
}

export function isCount(value: number, most = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** NaN is within no range. */
function areWithin(values: ArrayLike<number>, [least, most]: Range): boolean {
  for (let at = 0; at < values.length; at++) {
    if (!(values[at] >= least && values[at] <= most)) return false;
  }
  return true;
}
