import { inputError } from "@clsts/errors";
import { unknownRule } from "@clsts/text/internal";
import type { Container } from "../container.js";
import { damagedPack } from "../errors.js";
import { metadataProblem, type PackMetadata } from "./metadata.js";
import type { StoredNgrams } from "./ngrams.js";
import { bytesPerRow, type QuantizedVectors } from "./quantize.js";
import { holdsWords, type VocabularySections } from "./vocabulary.js";

/** The n-grams' sections are named as the words' are, after this. */
export const NGRAM_PREFIX = "ngram.";

/** Far above any real value, and low enough that decoding cannot overflow single precision. */
const LARGEST_PARAMETER = 1e6;

export interface PackSections {
  metadata: PackMetadata;
  vocabulary: VocabularySections;
  vectors: QuantizedVectors;
  /** A code for each word that has a vector of its own. */
  weights?: Uint8Array;
  ngrams?: StoredNgrams;
}

/** Checks a pack's sections against its metadata, and lays typed arrays over them. */
export function readPackSections(container: Container, name: string): PackSections {
  const metadata = readMetadata(container, name);
  const { size, dimensions, bits, ngrams } = metadata;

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

  function readVocabulary(prefix: string, count: number): VocabularySections {
    const blocks = container.section(`${prefix}blocks`);
    const vocabulary = {
      spellings: container.section(`${prefix}spellings`),
      lengths: container.section(`${prefix}lengths`),
      blocks: new Uint32Array(blocks.buffer, blocks.byteOffset, blocks.length >>> 2),
      slots: container.section(`${prefix}slots`),
    };
    if (holdsWords(vocabulary, count)) return vocabulary;
    throw damagedPack(name, `it does not hold ${count} ${prefix ? "n-grams" : "words"}`);
  }

  function readVectors(prefix: string, count: number): QuantizedVectors {
    return {
      centres: parameters(`${prefix}centres`, dimensions),
      spreads: parameters(`${prefix}spreads`, dimensions),
      levels: parameters(`${prefix}levels`, 2 ** bits),
      codes: sized(`${prefix}codes`, count * bytesPerRow(dimensions, bits)),
    };
  }

  const stored = size - (ngrams?.composedWords ?? 0);
  return {
    metadata,
    vocabulary: readVocabulary("", size),
    vectors: readVectors("", stored),
    weights: container.sections.has("weights") ? sized("weights", stored) : undefined,
    ngrams: ngrams && {
      shortest: ngrams.shortest,
      longest: ngrams.longest,
      vocabulary: readVocabulary(NGRAM_PREFIX, ngrams.size),
      directions: readVectors(NGRAM_PREFIX, ngrams.size),
      norms: parameters(`${NGRAM_PREFIX}norms`, ngrams.size),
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
  const unknown = metadata.rules && unknownRule(metadata.rules);
  if (!unknown) return metadata;
  const message = `${name} needs ${unknown}, which this release does not have. Update clsts.`;
  throw inputError("CLSTS_UNSUPPORTED_VERSION", message);
}
