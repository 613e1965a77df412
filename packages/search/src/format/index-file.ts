// A header that says where the index lies in its file, and then segments. See docs/file-formats.md.
import { readContainer, totalBytes, writeContainer } from "@clsts/vectors/internal";
import type { Collection } from "../indexing/collection.js";
import { type ReadInto, SegmentOnDemand } from "./on-demand.js";
import { damaged, openSegment, type Segment } from "./segment.js";
import { readVersion1 } from "./version-1.js";
import { readVersion2, writeVersion2 } from "./version-2.js";

const FORMAT = { kind: "index", version: 2 };
export const HEADER_BYTES = 96;

/** Where a container gives its own length. */
const LENGTH_FIELD = 40;

/** An index's bytes, wherever they are. */
export interface IndexFile {
  /** What messages call it. */
  readonly name: string;
  /** A copy that the caller may keep. It has fewer bytes only at the end of the file. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** The segments lie from `start` up to `end`. Any other bytes are left from an edit that did not finish. */
export interface Header {
  readonly version: number;
  readonly start: number;
  readonly end: number;
  /** Tells one header from another. */
  readonly checksum: string;
}

export function fileInMemory(bytes: Uint8Array, name = "The index"): IndexFile {
  return {
    name,
    read: async (offset, length) => new Uint8Array(bytes.subarray(offset, offset + length)),
  };
}

/** The header, and then the segments in pieces. The collection has no removed entry. */
export function saveCollection(collection: Collection): Uint8Array[] {
  const segments = writeVersion2(collection);
  return [writeHeader(segments, HEADER_BYTES), ...segments];
}

export function writeHeader(segments: readonly Uint8Array[], start: number): Uint8Array {
  const end = start + totalBytes(segments);
  return writeContainer({ range: BigUint64Array.of(BigInt(start), BigInt(end)) }, FORMAT);
}

export async function readHeader({ name, read }: IndexFile): Promise<Header> {
  const { version, checksum, section } = readContainer(await read(0, HEADER_BYTES), {
    ...FORMAT,
    name,
  });
  const field = section(version === 1 ? "end" : "range");
  const offsets = Array.from(
    new BigUint64Array(field.buffer, field.byteOffset, field.length >> 3),
    Number,
  );
  const [start, end] = version === 1 ? [HEADER_BYTES, ...offsets] : offsets;
  if (start >= HEADER_BYTES && end > start && Number.isSafeInteger(end))
    return { version, start, end, checksum };
  throw damaged(name, "corrupted: its header is not valid");
}

/** Reads and checks a whole index. `segments` counts the runs in which its texts were stored. */
export async function readCollection(
  file: IndexFile,
  header: Header,
  signal?: AbortSignal,
): Promise<{ collection: Collection; segments: number }> {
  const segments = segmentsOf(file, header, signal);
  if (header.version === 1) return readVersion1(segments);
  const all: Segment[] = [];
  for await (const segment of segments) all.push(segment);
  return { collection: readVersion2(all, file.name), segments: 1 };
}

/**
 * The index with its columns read on demand, which can be searched and nothing else. There is none
 * if the file has no checksums of its blocks.
 */
export async function openCollection(
  file: IndexFile,
  header: Header,
  readInto: ReadInto,
): Promise<Collection | undefined> {
  const { name, read } = file;
  const ranges = header.version === 1 ? [] : await rangesOf(file, header);
  if (ranges.length < 3) return undefined;
  const blocks = openSegment(await read(...ranges[2]), header.version, nameOfSegment(name, 2));
  const segments = [0, 1].map(
    (at) => new SegmentOnDemand(readInto, ranges[at], blocks, nameOfSegment(name, at)),
  );
  return readVersion2(segments, name);
}

async function* segmentsOf(
  file: IndexFile,
  header: Header,
  signal?: AbortSignal,
): AsyncGenerator<Segment> {
  for (const [at, range] of (await rangesOf(file, header)).entries()) {
    signal?.throwIfAborted();
    yield openSegment(await file.read(...range), header.version, nameOfSegment(file.name, at));
  }
}

async function rangesOf({ name, read }: IndexFile, { start, end }: Header) {
  if ((await read(end - 1, 1)).length === 0)
    throw damaged(name, `truncated: it should have ${end} bytes`);
  const ranges: [offset: number, length: number][] = [];
  for (let offset = start; offset < end; ) {
    const field = await read(offset + LENGTH_FIELD, 4);
    const length =
      field.length === 4 ? new DataView(field.buffer, field.byteOffset).getUint32(0, true) : 0;
    if (length <= LENGTH_FIELD || offset + length > end) {
      throw damaged(name, `corrupted: segment ${ranges.length + 1} does not belong in it`);
    }
    ranges.push([offset, length]);
    offset += length;
  }
  return ranges;
}

function nameOfSegment(name: string, at: number): string {
  return `${name}, segment ${at + 1},`;
}
