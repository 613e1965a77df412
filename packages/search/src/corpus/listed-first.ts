import { depthOf, type Spellings } from "../layout/words.js";
import type { Corpus } from "./corpus.js";

/**
 * The corpus with the words that packs list first, as a file has them. Every search scans their vectors,
 * and can then read those in one piece. The large columns are changed in place, so `corpus` is used up.
 */
export function withListedFirst(corpus: Corpus): Corpus {
  const { passages, uses, lists } = corpus;
  const { words, members } = passages;
  const { count, listed, weights, roots, keys } = words;
  const all = new Int32Array(count).map((_, word) => word);
  const order = new Int32Array(count);
  const first = all.filter((word) => listed[word] === 1);
  if (first.every((word, place) => word === place)) return corpus;
  order.set(first);
  order.set(
    all.filter((word) => listed[word] === 0),
    first.length,
  );

  const places = new Int32Array(count);
  for (let place = 0; place < count; place++) places[order[place]] = place;
  for (let at = passages.starts[passages.count] - 1; at >= 0; at--)
    members[at] = places[members[at]];
  reorderRows(words.vectors, depthOf(words.dimensions), order);
  for (const column of [listed, weights, roots, keys, uses, lists]) {
    const before = column.slice(0, count);
    for (let place = 0; place < count; place++) column[place] = before[order[place]];
  }
  // What is cached for a table goes by its identity, so these are new ones.
  return { ...corpus, passages: { ...passages, words: { ...words, ...reordered(words, order) } } };
}

/** Row `r` becomes what row `order[r]` was. Each cycle of the order is followed once. */
function reorderRows(cells: Float32Array, depth: number, order: Int32Array): void {
  const isDone = new Uint8Array(order.length);
  for (let start = 0; start < order.length; start++) {
    if (isDone[start]) continue;
    const held = cells.slice(start * depth, (start + 1) * depth);
    let row = start;
    for (; order[row] !== start; row = order[row]) {
      cells.copyWithin(row * depth, order[row] * depth, (order[row] + 1) * depth);
      isDone[order[row]] = 1;
    }
    cells.set(held, row * depth);
  }
}

function reordered(
  { trigramStarts: starts, trigrams: hashes }: Spellings,
  order: Int32Array,
): Spellings {
  const trigramStarts = new Int32Array(order.length + 1);
  const trigrams = new Int32Array(starts[order.length]);
  for (let place = 0, used = 0; place < order.length; place++) {
    for (let at = starts[order[place]]; at < starts[order[place] + 1]; at++)
      trigrams[used++] = hashes[at];
    trigramStarts[place + 1] = used;
  }
  return { trigramStarts, trigrams };
}
