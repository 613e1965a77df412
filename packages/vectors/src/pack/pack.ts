import { inputError } from "@clsts/errors";
import { readContainer } from "../container.js";
import { filterBeginnings, mayBegin } from "./beginnings.js";
import { type NgramMetadata, PACK_FORMAT, type PackMetadata } from "./metadata.js";
import { composeWord, type StoredNgrams, storedShare } from "./ngrams.js";
import { indexPrefixes, matchPrefix, type PrefixIndex, type PrefixMatch } from "./prefix-index.js";
import { decodeRow } from "./quantize.js";
import { type PackSections, readPackSections } from "./sections.js";
import { findWord, spellingAt } from "./vocabulary.js";
import { decodeWeight } from "./weights.js";

/** A Xhosa pack then knows nine in ten words of Xhosa text, and at most six of European text. */
const RECOGNISED_SHARE = 0.5;

/**
 * The words of one language and their vectors. A word's row is its frequency rank, from 0. A row that
 * it lacks, or too short an `out`, throws `CLSTS_INVALID_OPTION`.
 */
export interface Pack extends PackMetadata {
  /** The version of the pack format that it was written in. */
  readonly formatVersion: number;
  /** Sixteen hexadecimal digits that identify the content. */
  readonly checksum: string;
  readonly ngrams?: PackNgrams;
  /** The row of a word as `foldWith(pack.rules)` from `@clsts/text` gives it, or -1. */
  indexOf(foldedWord: string): number;
  /** False only if no word starts with these folded letters. It lets `createCutter` stop early. */
  mayBegin(foldedLetters: string): boolean;
  /** The words that share the longest start with a folded word, such as its other inflections. */
  matchPrefix(foldedWord: string): PrefixMatch;
  /** The folded word of a row. */
  wordAt(row: number): string;
  /** Decodes a row's unit vector into the start of `out`, or into a new array, and returns it. */
  vectorAt(row: number, out?: Float32Array): Float32Array;
  /** How much a row's word says about a text's meaning, if the pack stores that. */
  weightAt(row: number): number | undefined;
}

/** Vectors for the parts of words, which give one to a word that the pack does not list. */
export interface PackNgrams extends NgramMetadata {
  /** The sum of a word's n-grams at unit length. It is zero if the pack has none of them. */
  compose(foldedWord: string, out?: Float32Array): Float32Array;
  /** Whether the pack has enough of a word's n-grams to count it as a word of its language. */
  recognizes(foldedWord: string): boolean;
  /** The spelling of an n-gram, in which `<` and `>` mark the ends of a word. */
  ngramAt(row: number): string;
  /** An n-gram's vector. Its length is its weight in a sum. */
  vectorAt(row: number, out?: Float32Array): Float32Array;
}

const sectionsOfPack = /* @__PURE__ */ new WeakMap<Pack, PackSections>();

/** What a pack that `parsePack` opened is read from. */
export function sectionsOf(pack: Pack): PackSections | undefined {
  return sectionsOfPack.get(pack);
}

/**
 * Checks and opens a pack. It reads from `bytes` as long as it lives, so leave them unchanged.
 * Throws `CLSTS_INVALID_PACK` for an empty, damaged or foreign file and `CLSTS_UNSUPPORTED_VERSION`
 * for a newer one, calling it `name`.
 */
export function parsePack(bytes: Uint8Array | ArrayBufferLike, name = "The data given"): Pack {
  const container = readContainer(bytes, { ...PACK_FORMAT, name });
  const sections = readPackSections(container, name);
  const { metadata, vocabulary, vectors, weights, ngrams: stored } = sections;
  const { language, space, dimensions, size, bits, licence, sources, rules } = metadata;
  const ngrams = stored && metadata.ngrams && openNgrams(stored, metadata.ngrams, metadata);
  let beginnings: Int32Array | undefined;
  let prefixIndex: PrefixIndex | undefined;

  const pack: Pack = {
    language,
    space,
    dimensions,
    size,
    bits,
    licence,
    sources,
    ...(ngrams && { ngrams }),
    ...(rules && { rules }),
    formatVersion: container.version,
    checksum: container.checksum,
    indexOf: (foldedWord) => findWord(vocabulary, foldedWord),
    mayBegin(foldedLetters) {
      beginnings ??= filterBeginnings(vocabulary);
      return mayBegin(beginnings, foldedLetters);
    },
    matchPrefix(foldedWord) {
      prefixIndex ??= indexPrefixes(vocabulary);
      return matchPrefix(prefixIndex, foldedWord);
    },
    wordAt(row) {
      checkRow(row, size, language);
      return spellingAt(vocabulary, row);
    },
    vectorAt(row, out = new Float32Array(dimensions)) {
      checkRow(row, size, language);
      checkOutput(out, dimensions);
      if (ngrams && row >= size - ngrams.composedWords) {
        return ngrams.compose(spellingAt(vocabulary, row), out);
      }
      decodeRow(out, vectors, row);
      return out;
    },
    weightAt(row) {
      checkRow(row, size, language);
      return weights && row < weights.length ? decodeWeight(weights[row]) : undefined;
    },
  };
  sectionsOfPack.set(pack, sections);
  return pack;
}

function openNgrams(
  stored: StoredNgrams,
  { size, shortest, longest, composedWords }: NgramMetadata,
  { language, dimensions }: PackMetadata,
): PackNgrams {
  return {
    size,
    shortest,
    longest,
    composedWords,
    compose(foldedWord, out = new Float32Array(dimensions)) {
      checkOutput(out, dimensions);
      composeWord(out, stored, foldedWord);
      return out;
    },
    recognizes: (foldedWord) => storedShare(stored, foldedWord) >= RECOGNISED_SHARE,
    ngramAt(row) {
      checkRow(row, size, language);
      return spellingAt(stored.vocabulary, row);
    },
    vectorAt(row, out = new Float32Array(dimensions)) {
      checkRow(row, size, language);
      checkOutput(out, dimensions);
      decodeRow(out, stored.directions, row);
      for (let column = 0; column < dimensions; column++) out[column] *= stored.norms[row];
      return out;
    },
  };
}

function checkRow(row: number, size: number, language: string): void {
  if (Number.isInteger(row) && row >= 0 && row < size) return;
  const message = `The ${language} pack has no row ${row}. Give one from 0 to ${size - 1}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}

function checkOutput(out: Float32Array, dimensions: number): void {
  if (out.length >= dimensions) return;
  const message = `The output holds ${out.length} numbers. Give one that holds ${dimensions}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
