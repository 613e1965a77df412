// A header that says where the index ends, and then segments. See docs/indexing.md.
import { readContainer, writeContainer } from "@clsts/vectors/internal";
import { damaged } from "./damage.js";
import { isSamePack, type PackIdentity } from "./pack-identity.js";
import { readSegment, type Segment } from "./segment.js";

export const INDEX_FORMAT = { kind: "index", version: 1 };
export const HEADER_BYTES = 96;

/** Where a container gives its own length. */
const LENGTH_FIELD = 40;

/** An index's bytes, wherever they are. */
export interface IndexFile {
  /** What messages call it. */
  readonly name: string;
  /** Gives fewer bytes only at the end of the file. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export interface IndexSegment extends Segment {
  readonly hubness: Float32Array;
}

export function fileInMemory(bytes: Uint8Array, name = "The index"): IndexFile {
  return {
    name,
    async read(offset, length) {
      const part = bytes.subarray(offset, offset + length);
      // A browser's TextDecoder refuses shared memory.
      return part.buffer instanceof ArrayBuffer ? part : new Uint8Array(part);
    },
  };
}

/** The commit record of an index whose last segment ends at byte `end`. */
export function writeHeader(end: number): Uint8Array {
  return writeContainer({ end: BigUint64Array.of(BigInt(end)) }, INDEX_FORMAT);
}

/** Where the last segment ends. Bytes past that are left from an append that did not finish. */
export async function readHeader({ name, read }: IndexFile): Promise<number> {
  const header = readContainer(await read(0, HEADER_BYTES), { ...INDEX_FORMAT, name });
  const field = header.section("end");
  const end = field.length === 8 ? Number(viewOf(field).getBigUint64(0, true)) : 0;
  if (end > HEADER_BYTES && Number.isSafeInteger(end)) return end;
  throw damaged(name, "corrupted: its header is not valid");
}

/** Reads and checks the segments up to `end`, one at a time. There is at least one. */
export async function* readSegments(
  file: IndexFile,
  end: number,
  signal?: AbortSignal,
): AsyncGenerator<IndexSegment> {
  const { name } = file;
  if ((await file.read(end - 1, 1)).length === 0) {
    throw damaged(name, `truncated: it should have ${end} bytes`);
  }
  let pack: PackIdentity | undefined;
  for (let offset = HEADER_BYTES, number = 1; offset < end; number++) {
    signal?.throwIfAborted();
    const field = await file.read(offset + LENGTH_FIELD, 4);
    const length = field.length === 4 ? viewOf(field).getUint32(0, true) : 0;
    const misfit = () => damaged(name, `corrupted: segment ${number} does not belong in it`);
    if (length <= LENGTH_FIELD || offset + length > end) throw misfit();
    const segment = readSegment(await file.read(offset, length), `${name}, segment ${number},`);
    const { hubness } = segment;
    pack ??= segment.pack;
    if (!hubness || !isSamePack(pack, segment.pack)) throw misfit();
    yield { ...segment, hubness };
    offset += length;
  }
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
