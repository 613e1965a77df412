// The columns of a collection as they are in memory, so that opening one builds next to nothing.
// The vectors are a segment of their own, whose bytes are let go once an arena has them.
// A third has what it takes to read the other two on demand.
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { layOutContainer } from "@clsts/vectors/internal";
import { BANDS } from "../corpus/bands.js";
import { type Corpus, linkPart, MAXIMUM_PASSAGES, NONE, updatePostings } from "../corpus/corpus.js";
import { type Postings, packLists } from "../corpus/postings.js";
import type { Collection, Entries, LanguageUse } from "../indexing/collection.js";
import type { Strings } from "../indexing/strings.js";
import type { Texts } from "../layout/texts.js";
import { depthOf, type Words } from "../layout/words.js";
import { checksumsOf } from "./on-demand.js";
import { damaged, isCount, MAXIMUM_DIMENSIONS, type Segment, WEIGHTS } from "./segment.js";

const FORMAT = { kind: "segment", version: 2 };

interface Metadata {
  space?: string;
  dimensions: number;
  lastLine: number;
  /** The most words in a passage. */
  longest?: number;
  languages: LanguageUse[];
}

/** The segments in pieces, which are views of the collection. It has no removed entry. */
export function writeVersion2({
  entries,
  corpus,
  languages,
  space,
  lastLine,
}: Collection): Uint8Array[] {
  updatePostings(corpus);
  const { passages, parts, postings } = corpus;
  const { longest, words } = passages;
  const { dimensions } = words;
  const metadata: Metadata = { space, dimensions, lastLine, longest, languages };
  const strings = (label: string, { starts, bytes }: Strings) => ({
    [`${label}.starts`]: starts.subarray(0, entries.count + 1),
    [`${label}.bytes`]: bytes.subarray(0, starts[entries.count]),
  });
  const sections = {
    metadata: new TextEncoder().encode(JSON.stringify(metadata)),
    ...strings("text", entries.texts),
    ...strings("id", entries.ids),
    ...strings("metadata", entries.metadata),
    ...columns("entry", entries, entries.count, ["lines", "keys", "languages"]),
    "entry.parts": entries.partStarts.subarray(0, entries.count + 1),
    ...columns("part", parts, parts.count, ["passages", "starts", "ends", "entries", "next"]),
    ...columns("passage", passages, passages.count, [
      "bulks",
      "keys",
      "checks",
      "letters",
      "marks",
      "languages",
    ]),
    ...columns("passage", corpus, passages.count, ["bands"]),
    "passage.parts": corpus.firstParts.subarray(0, passages.count),
    "token.starts": passages.starts.subarray(0, passages.count + 1),
    "token.words": passages.members.subarray(0, passages.starts[passages.count]),
    ...columns("word", words, words.count, ["weights", "listed", "keys"]),
    ...columns("word", corpus, words.count, ["uses", "lists"]),
    "trigram.starts": words.trigramStarts.subarray(0, words.count + 1),
    "trigram.hashes": words.trigrams.subarray(0, words.trigramStarts[words.count]),
    ...columns("list", postings, postings.count, ["keys", "sizes"]),
    "list.starts": packLists(postings),
    "list.passages": postings.entries.subarray(0, postings.taken),
  };
  const vectors = { "word.vectors": words.vectors.subarray(0, words.count * depthOf(dimensions)) };
  const blocks = Object.entries({ ...sections, ...vectors }).map(([label, section]) => [
    label,
    checksumsOf(section),
  ]);
  return [sections, vectors, Object.fromEntries(blocks)].flatMap((own) =>
    layOutContainer(own, FORMAT),
  );
}

/** The first `count` cells of some columns of a table, by their sections' names. */
function columns<Name extends string>(
  prefix: string,
  table: NoInfer<Record<Name, { subarray(start: number, end: number): ArrayBufferView }>>,
  count: number,
  names: readonly Name[],
): Record<string, ArrayBufferView> {
  return Object.fromEntries(
    names.map((name) => [`${prefix}.${name}`, table[name].subarray(0, count)]),
  );
}

export function readVersion2([main, vectors]: readonly Segment[], name: string): Collection {
  if (!vectors) throw damaged(name, "corrupted: it lacks a segment");
  const {
    space,
    dimensions,
    lastLine,
    longest = MAXIMUM_WORDS,
    languages,
  } = main.metadata<Metadata>(
    (own) =>
      typeof (own.space ?? "") === "string" &&
      isCount(own.dimensions, MAXIMUM_DIMENSIONS) &&
      isCount(own.lastLine) &&
      isCount(own.longest ?? 0, MAXIMUM_WORDS) &&
      own.languages.every(
        ({ tag, count }) => (tag === null || typeof tag === "string") && isCount(count),
      ),
  );
  const entries = readEntries(main, lastLine, languages.length);
  const corpus = readCorpus(
    main,
    readPassages(main, readWords(main, vectors, dimensions), longest),
    entries,
  );
  return { entries, corpus, languages, space, lastLine, removed: [], removedParts: 0 };
}

function readEntries(main: Segment, lastLine: number, languages: number): Entries {
  const lines = main.cells(Uint32Array, "entry.lines", undefined, [1, lastLine]);
  const count = lines.length;
  return {
    count,
    lines,
    texts: main.strings("text", count),
    ids: main.strings("id", count),
    metadata: main.strings("metadata", count),
    keys: main.cells(Int32Array, "entry.keys", count),
    languages: main.cells(Int32Array, "entry.languages", count, [0, languages - 1]),
    partStarts: main.starts("entry.parts", count),
    isPartial: main.isPartial,
  };
}

function readWords(main: Segment, vectors: Segment, dimensions: number): Words {
  const weights = main.cells(Float64Array, "word.weights", undefined, WEIGHTS);
  const count = weights.length;
  const trigramStarts = main.starts("trigram.starts", count);
  return {
    count,
    dimensions,
    weights,
    roots: rootsOf(weights),
    vectors: vectors.cells(Float32Array, "word.vectors", count * depthOf(dimensions)),
    listed: main.cells(Uint8Array, "word.listed", count, [0, 1]),
    keys: main.cells(Int32Array, "word.keys", count),
    trigramStarts,
    trigrams: main.cells(Int32Array, "trigram.hashes", trigramStarts[count]),
  };
}

function rootsOf(weights: Float64Array): Float32Array {
  const roots = new Float32Array(weights.length);
  for (let at = 0; at < roots.length; at++) roots[at] = Math.sqrt(weights[at]);
  return roots;
}

function readPassages(main: Segment, words: Words, most: number): Texts {
  const bulks = main.cells(Float32Array, "passage.bulks", undefined, WEIGHTS);
  const count = bulks.length;
  if (count > MAXIMUM_PASSAGES) throw main.fault("passage.bulks");
  const starts = main.starts("token.starts", count, [1, most]);
  return {
    words,
    count,
    longest: main.isPartial ? most : longestOf(starts),
    starts,
    bulks,
    members: main.cells(Int32Array, "token.words", starts[count], [0, words.count - 1]),
    keys: main.cells(Int32Array, "passage.keys", count),
    checks: main.cells(Int32Array, "passage.checks", count),
    letters: main.cells(Int32Array, "passage.letters", count),
    marks: main.cells(Uint8Array, "passage.marks", count),
    languages: main.cells(Int32Array, "passage.languages", count),
  };
}

function longestOf(starts: Int32Array): number {
  let longest = 0;
  for (let at = 1; at < starts.length; at++)
    longest = Math.max(longest, starts[at] - starts[at - 1]);
  return longest;
}

function readPostings(main: Segment, posted: number): Postings {
  const keys = main.cells(Int32Array, "list.keys");
  const count = keys.length;
  const packed = main.starts("list.starts", count);
  return {
    count,
    keys,
    sizes: main.cells(Int32Array, "list.sizes", count, [1, 2 ** 30]),
    starts: packed.slice(0, count),
    ends: packed.slice(1),
    limits: packed.slice(1),
    entries: main.cells(Int32Array, "list.passages", packed[count]),
    taken: packed[count],
    posted,
  };
}

function readCorpus(
  main: Segment,
  passages: Texts,
  { count: entryCount, partStarts }: Entries,
): Corpus {
  const { count: size, words } = passages;
  const count = partStarts[entryCount];
  const postings = readPostings(main, size);
  const parts = {
    count,
    passages: main.cells(Int32Array, "part.passages", count, [0, size - 1]),
    starts: main.cells(Int32Array, "part.starts", count),
    ends: main.cells(Int32Array, "part.ends", count),
    entries: new Int32Array(count),
    next: new Int32Array(count),
  };
  const corpus = {
    passages,
    size,
    postings,
    parts,
    isPartial: main.isPartial,
    bands: main.cells(Uint8Array, "passage.bands", size, [1, BANDS - 1]),
    uses: main.cells(Int32Array, "word.uses", words.count, [1, size]),
    lists: main.cells(Int32Array, "word.lists", words.count, [0, postings.count - 1]),
    copies: new Int32Array(size),
    firstParts: new Int32Array(size),
    lastParts: new Int32Array(size),
  };
  if (main.isPartial) {
    parts.entries = main.cells(Int32Array, "part.entries", count, [0, entryCount - 1]);
    parts.next = main.cells(Int32Array, "part.next", count, leadOnward);
    corpus.firstParts = main.cells(Int32Array, "passage.parts", size, [0, count - 1]);
    return corpus;
  }
  for (let entry = 0, part = 0; part < count; part++) {
    while (part >= partStarts[entry + 1]) entry++;
    parts.entries[part] = entry;
    linkPart(corpus, part);
  }
  if (corpus.copies.includes(0)) throw main.fault("part.passages");
  return corpus;
}

/** A chain that went back would never end. */
function leadOnward(next: ArrayLike<number>, start: number, end: number): boolean {
  for (let part = start; part < end; part++) {
    if (next[part] !== NONE && !(next[part] > part && next[part] < next.length)) return false;
  }
  return true;
}
