import { type Container, readContainer } from "./container.js";
import { damagedPack, inputError } from "./errors.js";
import { metadataProblem, PACK_FORMAT, type PackMetadata } from "./pack-metadata.js";
import { bytesPerRow, decodeRow, type QuantisedVectors } from "./quantise.js";
import { findWord, holdsWords, spellingAt, type VocabularySections } from "./vocabulary.js";

/** The words of one language and their vectors. A word's row is its frequency rank, from 0. */
export interface Pack extends PackMetadata {
  readonly formatVersion: number;
  /** Sixteen hexadecimal digits that identify the content. */
  readonly checksum: string;
  /** The row of a word as `fold` from `@clsts/text` gives it, or -1. */
  indexOf(foldedWord: string): number;
  wordAt(row: number): string;
  /** Decodes a row's unit vector into the start of `out`, or into a new array, and returns it. */
  vectorAt(row: number, out?: Float32Array): Float32Array;
}

/** Far above any real value, and low enough that decoding cannot overflow single precision. */
const LARGEST_PARAMETER = 1e6;

/**
 * Checks and opens a pack. It reads from `bytes` as long as it lives, so leave them unchanged.
 * Errors call it `name`.
 */
export function parsePack(bytes: Uint8Array | ArrayBufferLike, name = "The data given"): Pack {
  const container = readContainer(bytes, { ...PACK_FORMAT, name });
  const metadata = readMetadata(container, name);
  const { language, space, dimensions, size, bits, licence, sources } = metadata;
  const vocabulary = readVocabulary(container, metadata, name);
  const vectors = readVectors(container, metadata, name);

  function checkRow(row: number): void {
    if (Number.isInteger(row) && row >= 0 && row < size) return;
    const message = `The ${language} pack has no row ${row}. Give one from 0 to ${size - 1}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }

  return {
    language,
    space,
    dimensions,
    size,
    bits,
    licence,
    sources,
    formatVersion: container.version,
    checksum: container.checksum,
    indexOf: (foldedWord) => findWord(vocabulary, foldedWord),
    wordAt(row) {
      checkRow(row);
      return spellingAt(vocabulary, row);
    },
    vectorAt(row, out = new Float32Array(dimensions)) {
      checkRow(row);
      if (out.length < dimensions) {
        const message = `The output holds ${out.length} numbers. Give one that holds ${dimensions}.`;
        throw inputError("CLSTS_INVALID_OPTION", message);
      }
      decodeRow(out, vectors, row);
      return out;
    },
  };
}

function readMetadata(container: Container, name: string): PackMetadata {
  // A copy, because browsers refuse to decode shared memory.
  const json = new TextDecoder().decode(container.section("metadata").slice());
  let metadata: PackMetadata;
  try {
    metadata = JSON.parse(json);
  } catch {
    throw damagedPack(name, "its metadata is not JSON");
  }
  const problem = metadataProblem(metadata);
  if (problem) throw damagedPack(name, problem);
  return metadata;
}

function readVocabulary(container: Container, { size }: PackMetadata, name: string) {
  const blocks = container.section("blocks");
  const vocabulary: VocabularySections = {
    spellings: container.section("spellings"),
    lengths: container.section("lengths"),
    blocks: new Uint32Array(blocks.buffer, blocks.byteOffset, blocks.length >>> 2),
    slots: container.section("slots"),
  };
  if (!holdsWords(vocabulary, size)) throw damagedPack(name, `it does not hold ${size} words`);
  return vocabulary;
}

function readVectors(container: Container, metadata: PackMetadata, name: string): QuantisedVectors {
  const { size, dimensions, bits } = metadata;

  function sized(section: string, length: number): Uint8Array {
    const bytes = container.section(section);
    if (bytes.length === length) return bytes;
    throw damagedPack(name, `"${section}" has ${bytes.length} bytes where ${length} are due`);
  }

  function parameters(section: string, count: number): Float32Array {
    const { buffer, byteOffset } = sized(section, 4 * count);
    const values = new Float32Array(buffer, byteOffset, count);
    if (values.every((value) => Math.abs(value) <= LARGEST_PARAMETER)) return values;
    throw damagedPack(name, `"${section}" holds a number out of range`);
  }

  return {
    centres: parameters("centres", dimensions),
    spreads: parameters("spreads", dimensions),
    levels: parameters("levels", 2 ** bits),
    codes: sized("codes", size * bytesPerRow(dimensions, bits)),
  };
}
