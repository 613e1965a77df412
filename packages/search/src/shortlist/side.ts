import type { Take } from "../carve.js";
import { shareOut } from "../shares.js";
import type { FlatTexts } from "./flat-texts.js";

/** Flat texts in an arena, where kernels and workers read them. Vectors are padded with zeros. */
export interface Side extends Omit<FlatTexts, "dimensions" | "vectors"> {
  readonly count: number;
  readonly vectors: Float32Array;
  /** For each token: the square root of its weight, and that as a share of its text's. */
  readonly roots: Float32Array;
  readonly shares: Int16Array;
}

/** How much a side can hold. */
export interface SideSize {
  readonly texts: number;
  readonly tokens: number;
  readonly words: number;
  readonly trigrams: number;
}

/** Runs of texts that make one side, and the row there of each run's words. */
export interface Merger extends SideSize {
  readonly parts: readonly FlatTexts[];
  readonly rows: readonly Int32Array[];
}

/** A word whose id an earlier part has is not stored again, so the parts need one encoder. */
export function planMerger(parts: readonly FlatTexts[]): Merger {
  const rowOfId = new Map<number, number>();
  const size = { texts: 0, tokens: 0, words: 0, trigrams: 0 };
  const rows = parts.map(({ starts, members, ids, trigramStarts }, part) => {
    const first = size.words;
    size.texts += starts.length - 1;
    size.tokens += members.length;
    return ids.map((id, word) => {
      const earlier = part > 0 ? (rowOfId.get(id) ?? first) : first;
      if (earlier < first) return earlier;
      if (id >= 0 && part < parts.length - 1) rowOfId.set(id, size.words);
      size.trigrams += trigramStarts[word + 1] - trigramStarts[word];
      return size.words++;
    });
  });
  return { ...size, parts, rows };
}

export function layOutSide(take: Take, size: SideSize, depth: number): Side {
  return {
    count: size.texts,
    starts: take(Int32Array, size.texts + 1),
    members: take(Int32Array, size.tokens),
    roots: take(Float32Array, size.tokens),
    shares: take(Int16Array, size.tokens),
    vectors: take(Float32Array, size.words * depth),
    weights: take(Float64Array, size.words),
    ids: take(Int32Array, size.words),
    trigramStarts: take(Int32Array, size.words + 1),
    trigrams: take(Int32Array, size.trigrams),
  };
}

export function fillSide(side: Side, { parts, rows }: Merger, depth: number): void {
  let texts = 0;
  let words = 0;
  for (const [index, part] of parts.entries()) {
    words = copyNewWords(side, words, part, rows[index], depth);
    for (let text = 0; text < part.starts.length - 1; text++) {
      copyText(side, texts++, part, text, rows[index]);
    }
  }
}

/** Copies the words whose rows start at `first`, and returns where they end. */
function copyNewWords(
  side: Side,
  first: number,
  part: FlatTexts,
  rows: Int32Array,
  depth: number,
): number {
  const { vectors, trigramStarts, trigrams } = part;
  let row = first;
  for (let word = 0; word < rows.length; word++) {
    if (rows[word] < first) continue;
    const vector = vectors[word];
    if (vector) side.vectors.set(vector, row * depth);
    else side.vectors.fill(0, row * depth, (row + 1) * depth);
    side.weights[row] = part.weights[word];
    side.ids[row] = part.ids[word];
    let end = side.trigramStarts[row];
    for (let at = trigramStarts[word]; at < trigramStarts[word + 1]; at++) {
      side.trigrams[end++] = trigrams[at];
    }
    side.trigramStarts[++row] = end;
  }
  return row;
}

function copyText(side: Side, to: number, part: FlatTexts, from: number, rows: Int32Array): void {
  let end = side.starts[to];
  for (let at = part.starts[from]; at < part.starts[from + 1]; at++) {
    side.members[end] = rows[part.members[at]];
    // Pronouns and particles say little about a topic, but they tell a translation from its rivals.
    side.roots[end++] = Math.sqrt(part.weights[part.members[at]]);
  }
  side.starts[to + 1] = end;
  shareOut(side.shares, side.roots, side.starts[to], end);
}

/** A length that translation keeps better than the number of words, since small words add little. */
export function bulkOf({ starts, roots }: Side, text: number): number {
  let bulk = 0;
  for (let at = starts[text]; at < starts[text + 1]; at++) bulk += roots[at];
  return bulk;
}
