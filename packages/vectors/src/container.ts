import { inputError } from "@clsts/errors";
import { inBlocks } from "./blocks.js";
import { checksum } from "./checksum.js";
import { describeForeignFile } from "./foreign-files.js";

// The layout is specified in docs/file-formats.md.
const MAGIC = [0x89, 0x43, 0x4c, 0x53, 0x54, 0x53, 0x0d, 0x0a];
const HEADER = { checksum: 8, kind: 16, version: 32, sections: 36, length: 40, size: 48 };
const ENTRY = { offset: 24, length: 28, size: 32 };
const KIND_BYTES = 16;
const NAME_BYTES = 24;
const ALIGNMENT = 16;
const MAXIMUM_BYTES = 2 ** 32 - ALIGNMENT;

/** One buffer of named sections: the saved form of packs, mappings and indexes. */
export interface Container {
  readonly version: number;
  /** Sixteen hexadecimal digits that identify the content. */
  readonly checksum: string;
  /** Views, not copies. Each is 16-byte aligned, so any typed array can be laid over it. */
  readonly sections: ReadonlyMap<string, Uint8Array>;
  /** A section that must be there. */
  section(name: string): Uint8Array;
}

type Sections = Readonly<Record<string, ArrayBufferView>>;

interface Format {
  readonly kind: string;
  readonly version: number;
}

/** Lays sections out in one buffer. The same sections in the same order give the same bytes. */
export function writeContainer(sections: Sections, format: Format): Uint8Array {
  const [bytes] = inBlocks(layOutContainer(sections, format), Infinity);
  return bytes;
}

/** The bytes of `writeContainer` in pieces. They are views of the sections, so nothing is held twice. */
export function layOutContainer(sections: Sections, { kind, version }: Format): Uint8Array[] {
  const entries = Object.entries(sections).map(([name, data]) => ({
    name,
    data,
    size: data.byteLength,
  }));
  let offset = HEADER.size + entries.length * ENTRY.size;
  const length = entries.reduce((sum, { size }) => sum + aligned(size), offset);
  if (length > MAXIMUM_BYTES) {
    const message = `This ${kind} would take ${length} bytes, and the limit is 4 GiB. Split it.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }

  const head = new Uint8Array(offset);
  const view = new DataView(head.buffer);
  const body: Uint8Array[] = [];
  head.set(MAGIC);
  head.set(encodeLabel(kind, KIND_BYTES), HEADER.kind);
  view.setUint32(HEADER.version, version, true);
  view.setUint32(HEADER.sections, entries.length, true);
  view.setUint32(HEADER.length, length, true);
  for (const [index, { name, data, size }] of entries.entries()) {
    const entry = HEADER.size + index * ENTRY.size;
    head.set(encodeLabel(name, NAME_BYTES), entry);
    view.setUint32(entry + ENTRY.offset, offset, true);
    view.setUint32(entry + ENTRY.length, size, true);
    body.push(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    body.push(new Uint8Array(aligned(size) - size));
    offset += aligned(size);
  }
  const lanes = checksumOf(inBlocks([head.subarray(HEADER.kind), ...body]));
  new Uint32Array(head.buffer, HEADER.checksum, 2).set(lanes);
  return [head, ...body];
}

/**
 * Checks and opens a container of the given `kind`, written in `version` of its format or an older
 * one. Errors call it `name`, and have the code `CLSTS_INVALID_<KIND>` unless it is merely too new.
 */
export function readContainer(
  source: Uint8Array | ArrayBufferLike,
  expected: Format & { name: string },
): Container {
  const { kind, name } = expected;
  const invalid = (problem: string) =>
    inputError(`CLSTS_INVALID_${kind.toUpperCase()}`, `${name} ${problem}.`);
  const damaged = (problem: string) => invalid(`${problem}. Download or build it again`);

  const bytes = alignedBytes(source);
  if (bytes.length === 0) throw damaged("is empty");
  if (!MAGIC.slice(0, bytes.length).every((byte, index) => bytes[index] === byte)) {
    const foreign = describeForeignFile(bytes) ?? "some other kind of file. Check its name";
    throw invalid(`is not a clsts ${kind} but ${foreign}`);
  }
  if (bytes.length < HEADER.size) throw damaged(`is truncated: it has only ${bytes.length} bytes`);

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const actualKind = decodeLabel(bytes, HEADER.kind, KIND_BYTES);
  if (actualKind !== kind) throw invalid(`is a clsts ${actualKind} file. Give a ${kind} instead`);
  const version = view.getUint32(HEADER.version, true);
  if (version > expected.version) {
    throw inputError(
      "CLSTS_UNSUPPORTED_VERSION",
      `${name} is in version ${version} of the ${kind} format, and this release reads up to ` +
        `version ${expected.version}. Update clsts.`,
    );
  }

  const length = view.getUint32(HEADER.length, true);
  if (bytes.length < length) {
    throw damaged(`is truncated: it has ${bytes.length} of ${length} bytes`);
  }
  if (bytes.length > length) {
    throw damaged(`is corrupted: it has ${bytes.length} bytes, not ${length}`);
  }
  const lanes = checksumOf([bytes.subarray(HEADER.kind)]);
  if (lanes.some((lane, index) => lane !== view.getUint32(HEADER.checksum + 4 * index, true))) {
    throw damaged("is corrupted: its checksum does not match its content");
  }
  const table = readSectionTable(bytes, length);
  if (!table) throw damaged("is corrupted: its sections do not fit in the file");
  const sections = new Map(
    Array.from(table, ([label, range]) => [label, bytes.subarray(...range)]),
  );

  return {
    version,
    checksum: lanes.map((lane) => lane.toString(16).padStart(8, "0")).join(""),
    sections,
    section(sectionName) {
      const section = sections.get(sectionName);
      if (!section) throw damaged(`has no "${sectionName}" section`);
      return section;
    },
  };
}

/** Whether these are the first bytes of a container, of any kind. */
export function isContainer(head: Uint8Array): boolean {
  // The line end is left out, so that a file whose line ends were converted is refused as a pack.
  return MAGIC.slice(0, -2).every((byte, index) => head[index] === byte);
}

/** Where each section lies in a container of this `length` that begins with `bytes`, if all fit. */
export function readSectionTable(
  bytes: Uint8Array,
  length: number,
): Map<string, [start: number, end: number]> | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tableEnd = HEADER.size + view.getUint32(HEADER.sections, true) * ENTRY.size;
  if (tableEnd > bytes.length) return undefined;
  const sections = new Map<string, [number, number]>();
  for (let entry = HEADER.size; entry < tableEnd; entry += ENTRY.size) {
    const start = view.getUint32(entry + ENTRY.offset, true);
    const end = start + view.getUint32(entry + ENTRY.length, true);
    if (start < tableEnd || start % ALIGNMENT !== 0 || end > length) return undefined;
    sections.set(decodeLabel(bytes, entry, NAME_BYTES), [start, end]);
  }
  return sections;
}

function aligned(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

/** A plain view of the source, copied only if it does not start on an aligned address. */
function alignedBytes(source: Uint8Array | ArrayBufferLike): Uint8Array {
  if (!ArrayBuffer.isView(source)) return new Uint8Array(source);
  return source.byteOffset % ALIGNMENT === 0
    ? new Uint8Array(source.buffer, source.byteOffset, source.length)
    : new Uint8Array(source);
}

/** The blocks are aligned, and hold everything after the checksum's own field. */
function checksumOf(blocks: Iterable<Uint8Array>): [number, number] {
  let lanes = checksum(new Int32Array(0));
  for (const { buffer, byteOffset, length } of blocks) {
    lanes = checksum(new Int32Array(buffer, byteOffset, length >>> 2), lanes);
  }
  return lanes;
}

function encodeLabel(label: string, width: number): Uint8Array {
  if (!/^[\w.-]+$/.test(label) || label.length > width) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      `"${label}" cannot name a container or section. Use up to ${width} ASCII letters, digits, ` +
        "dots, hyphens and underscores.",
    );
  }
  return new TextEncoder().encode(label);
}

/** Drops the padding, and with it anything in a damaged label that is unfit for a message. */
function decodeLabel(bytes: Uint8Array, start: number, width: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + width)).replace(/[^\w.-]/g, "");
}
