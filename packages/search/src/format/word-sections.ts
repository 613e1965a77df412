import type { Corpus } from "../corpus/corpus.js";
import { lengthOf } from "../layout/columns.js";
import { depthOf } from "../layout/words.js";

/**
 * The sections that depend on the words' order, with those that packs list first. Every search scans
 * these words' vectors, and can then read them in one piece. Their number hardly grows with a corpus.
 */
export function wordSections({ passages, uses, lists }: Corpus) {
  const { words } = passages;
  const all = new Int32Array(words.count).map((_, word) => word);
  const order = new Int32Array(words.count);
  const listed = all.filter((word) => words.listed[word] === 1);
  order.set(listed);
  order.set(
    all.filter((word) => words.listed[word] === 0),
    listed.length,
  );

  const places = new Int32Array(words.count);
  const starts = new Int32Array(words.count + 1);
  for (let place = 0; place < order.length; place++) {
    places[order[place]] = place;
    starts[place + 1] = starts[place] + lengthOf({ starts: words.trigramStarts }, order[place]);
  }
  const { members } = passages;
  const tokens = new Int32Array(passages.starts[passages.count]);
  for (let at = 0; at < tokens.length; at++) tokens[at] = places[members[at]];

  const depth = depthOf(words.dimensions);
  const runs = runsOf(order);
  const { trigrams, trigramStarts, vectors } = words;
  return {
    main: {
      "token.words": tokens,
      "word.weights": new Float64Array(order).map((word) => words.weights[word]),
      "word.listed": new Uint8Array(words.count).fill(1, 0, listed.length),
      "word.keys": order.map((word) => words.keys[word]),
      "word.uses": order.map((word) => uses[word]),
      "word.lists": order.map((word) => lists[word]),
      "trigram.starts": starts,
      "trigram.hashes": runs.map(([first, end]) =>
        trigrams.subarray(trigramStarts[first], trigramStarts[end]),
      ),
    },
    vectors: {
      "word.vectors": runs.map(([first, end]) => vectors.subarray(first * depth, end * depth)),
    },
  };
}

/** The stretches of consecutive numbers. */
function runsOf(numbers: Int32Array): [first: number, end: number][] {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number) last[1]++;
    else runs.push([number, number + 1]);
  }
  return runs;
}
