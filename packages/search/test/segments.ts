// An index taken apart and put together with good checksums, as a faulty or a later writer might.
import { readContainer, writeContainer } from "@clsts/vectors/internal";
import { HEADER_BYTES, writeHeader } from "../src/format/index-file.js";

export type Sections = Record<string, Uint8Array>;

const FORMAT = { kind: "segment", version: 2, name: "segment" };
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

export function indexOf(
  segments: Record<string, ArrayBufferView>[],
  version = 2,
  headerVersion = 2,
): Uint8Array {
  const body = segments.map((sections) => writeContainer(sections, { ...FORMAT, version }));
  const end = BigUint64Array.of(BigInt(HEADER_BYTES + Buffer.concat(body).length));
  const header =
    headerVersion === 1
      ? writeContainer({ end }, { kind: "index", version: 1 })
      : writeHeader(body, HEADER_BYTES);
  return Buffer.concat([header, ...body]);
}
