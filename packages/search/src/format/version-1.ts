// Version 1 has all that search needs of each word, so it is read into today's layout without a pack.
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { tokenize } from "@clsts/text";
import { addPart } from "../corpus/corpus.js";
import {
  addEntry,
  type Collection,
  createCollection,
  placeOfLanguage,
} from "../indexing/collection.js";
import { storedId } from "../indexing/entries.js";
import { cutIntoPassages } from "../indexing/passages.js";
import { stringAt } from "../indexing/strings.js";
import { surfaceOf } from "../layout/surface.js";
import { rowOfWord, type Words } from "../layout/words.js";
import { isCount, MAXIMUM_DIMENSIONS, type Segment, WEIGHTS } from "./segment.js";

interface Metadata {
  language: string;
  space: string;
  checksum: string;
  dimensions: number;
}

export async function readVersion1(segments: AsyncIterable<Segment>) {
  const collection = createCollection();
  let count = 0;
  for await (const segment of segments) {
    addSegment(collection, segment);
    count++;
  }
  return { collection, segments: count };
}

function addSegment(collection: Collection, segment: Segment): void {
  const { words } = collection.corpus.passages;
  const { language, space, checksum, dimensions } = segment.metadata<Metadata>(
    (own) =>
      [own.language, own.space, own.checksum].every((field) => typeof field === "string") &&
      own.space === (collection.space ?? own.space) &&
      isCount(own.dimensions, MAXIMUM_DIMENSIONS) &&
      [0, words.dimensions || own.dimensions].includes(own.dimensions),
  );
  const place = placeOfLanguage(collection, language);
  collection.languages[place].checksum = checksum;
  collection.space = space;

  const rows = addWords(words, segment, dimensions);
  const lines = segment.cells(Uint32Array, "lines", undefined, [1, Infinity]);
  const [texts, ids] = ["text", "id"].map((label) => segment.strings(label, lines.length));
  const starts = segment.starts("token.starts", lines.length, [0, MAXIMUM_WORDS]);
  const tokens = segment.cells(Int32Array, "token.words", starts[lines.length], [
    0,
    rows.length - 1,
  ]);
  for (const [at, line] of lines.entries()) {
    const text = stringAt(texts, at);
    const members = tokens.subarray(starts[at], starts[at + 1]).map((word) => rows[word]);
    addPassages(collection, { text, language }, members);
    addEntry(
      collection,
      { text, id: storedId(stringAt(ids, at), "An id"), metadata: "", line },
      place,
    );
  }
}

/**
 * Version 1 has a text's words without their offsets, so they are shared out by counting each
 * passage's tokens again. Where today's count differs, a few words land in a neighbouring passage.
 */
function addPassages(
  { corpus, entries }: Collection,
  { text, language }: { text: string; language: string },
  members: Int32Array,
): void {
  const spans = cutIntoPassages(text, language);
  const tokens = spans.length > 1 ? tokenize(text) : [];
  let first = 0;
  for (const { start, end } of spans) {
    const after = tokens.findIndex((token) => token.start >= end);
    const next = after < 0 ? members.length : Math.round((members.length * after) / tokens.length);
    const surface = surfaceOf({ text: text.slice(start, end), language });
    const place = { entry: entries.count, start, end };
    if (next > first) addPart(corpus, members.subarray(first, next), surface, place);
    first = next;
  }
}

/** The row in `words` of each of the segment's words. */
function addWords(words: Words, segment: Segment, dimensions: number): Int32Array {
  const weights = segment.cells(Float64Array, "word.weights", undefined, WEIGHTS);
  const { length } = weights;
  const vectors = segment.cells(Float32Array, "word.vectors", length * dimensions, [-1.001, 1.001]);
  const starts = segment.starts("trigram.starts", length);
  const trigrams = segment.cells(Int32Array, "trigram.hashes", starts[length]);
  return segment.cells(Int32Array, "word.ids", length).map((id, word) =>
    rowOfWord(words, {
      vector: dimensions > 0 ? vectors.subarray(word * dimensions, (word + 1) * dimensions) : null,
      weight: weights[word],
      isListed: id >= 0,
      trigrams: trigrams.subarray(starts[word], starts[word + 1]),
    }),
  );
}
