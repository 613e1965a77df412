// An index's last segment has a checksum for each block of each section of the others. So a search
// can read just the blocks that it touches, and still never takes a damaged one for sound.
import { checksum, inBlocks, readSectionTable } from "@clsts/vectors/internal";
import type { Column } from "../layout/columns.js";
import { BLOCK_BYTES, fetchCells, readOnDemand } from "../layout/paging.js";
import { damaged, Segment, type Test } from "./segment.js";

/** Fills `out` with a file's bytes from `offset` on, as far as there are any. */
export type ReadInto = (out: Uint8Array, offset: number) => void;

/** The sections that every search reads all of. */
const ALWAYS =
  /^(metadata$|word\.(?!vectors)|list\.(?!passages)|trigram\.starts|passage\.(keys|bands))/;

/** No segment's table of sections is longer. */
const HEAD_BYTES = 8192;

/** Two numbers for each block of a section. */
export function checksumsOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint32Array {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  const checksums = new Uint32Array(2 * Math.ceil(byteLength / BLOCK_BYTES));
  let at = 0;
  for (const block of inBlocks([bytes], BLOCK_BYTES)) checksums.set(checksumOf(block), 2 * at++);
  return checksums;
}

function checksumOf(block: Uint8Array): [number, number] {
  const { buffer, byteOffset, length } = block;
  if (length === BLOCK_BYTES) return checksum(new Int32Array(buffer, byteOffset, length / 4));
  const padded = new Int32Array(BLOCK_BYTES / 4);
  new Uint8Array(padded.buffer).set(block);
  return checksum(padded, [1, 2 + length]);
}

/** The segment that lies in `range` of a file. `blocks` is the one with the checksums. */
export class SegmentOnDemand extends Segment {
  override readonly isPartial = true;
  readonly #starts = new Map<string, number>();

  constructor(
    private readonly readInto: ReadInto,
    [offset, length]: readonly [number, number],
    private readonly blocks: Segment,
    name: string,
  ) {
    const head = new Uint8Array(HEAD_BYTES);
    readInto(head, offset);
    // The table has no checksum of its own, but a wrong place or length spoils those of its blocks.
    const table = readSectionTable(head, length);
    if (!table) throw damaged(name, "corrupted: its sections do not fit in the file");
    const sections = new Map<string, Uint8Array>();
    super(sections, name);
    for (const [label, [start, end]] of table) {
      sections.set(label, new Uint8Array(end - start));
      this.#starts.set(label, offset + start);
    }
  }

  protected override admit(cells: Column, label: string, isValid: Test): void {
    const count = Math.ceil(cells.byteLength / BLOCK_BYTES);
    const checksums = this.blocks.cells(Uint32Array, label, 2 * count);
    const read = (out: Uint8Array, start: number): void => {
      this.readInto(out, (this.#starts.get(label) ?? 0) + start);
      for (let from = 0; from < out.length; from += BLOCK_BYTES) {
        const [even, odd] = checksumOf(out.subarray(from, from + BLOCK_BYTES));
        const at = (2 * (start + from)) / BLOCK_BYTES;
        if (even === checksums[at] && odd === checksums[at + 1]) continue;
        throw damaged(this.name, `corrupted: a checksum of its section "${label}" does not match`);
      }
    };
    const check = (column: Column, start: number, end: number): void => {
      if (!isValid(column, start, end)) throw this.fault(label);
    };
    readOnDemand(cells, { read, check });
    if (ALWAYS.test(label)) fetchCells(cells);
  }
}
