// An index taken apart and put together with good checksums, as a faulty or a later writer might.
import { readContainer, writeContainer } from "@clsts/vectors/internal";
import { HEADER_BYTES, writeHeader } from "../src/indexing/index-file.js";

export type Sections = Record<string, Uint8Array>;

const FORMAT = { kind: "segment", version: 1, name: "segment" };
const LENGTH_FIELD = 40;

export function segmentsOf(index: Uint8Array): Sections[] {
  const segments: Sections[] = [];
  for (let rest = Buffer.from(index.subarray(HEADER_BYTES)); rest.length > 0; ) {
    const length = rest.readUInt32LE(LENGTH_FIELD);
    segments.push(Object.fromEntries(readContainer(rest.subarray(0, length), FORMAT).sections));
    rest = rest.subarray(length);
  }
  return segments;
}

export function indexOf(segments: Record<string, ArrayBufferView>[], version = 1): Uint8Array {
  const body = Buffer.concat(
    segments.map((sections) => writeContainer(sections, { ...FORMAT, version })),
  );
  return Buffer.concat([writeHeader(HEADER_BYTES + body.length), body]);
}
