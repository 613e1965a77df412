// For each query word, the postings lists that its translation is likely to be in.
import type { Step } from "@clsts/kernels/internal";
import { allocate } from "../layout/columns.js";
import type { Run } from "./guesser.js";
import { Scanner } from "./scanner.js";
import { BATCH } from "./size.js";

/** The most lists that a word follows: those of the corpus words nearest to it, and its own stem's. */
export const PROBES = 16;

/** A word's own stem counts as this similar, out of 255. */
const OWN_STEM = 200;

/** For each query word, `PROBES` distinct lists and their similarities. A similarity of 0 ends them. */
export interface Probes {
  readonly lists: Int32Array;
  readonly similarities: Uint8Array;
}

export function createProbes(words: number, shared: boolean): Probes {
  return {
    lists: allocate(Int32Array, words * PROBES, shared),
    similarities: allocate(Uint8Array, words * PROBES, shared),
  };
}

/** Each step compares one batch of query words with the corpus's vocabulary. */
export function findProbes(input: Run & { probes: Probes }, thread: number): Step {
  const { corpus, workspace, queries, stems } = input;
  const { lists, similarities } = input.probes;
  const { vocabulary, inUse, vectors, size } = workspace;
  const { keys } = corpus.passages.words;
  const room = workspace.rooms[thread];
  const scanner = new Scanner(workspace, room);

  function hasVector(word: number): boolean {
    const start = (size.words + word) * size.depth;
    return vectors.subarray(start, start + size.depth).some(Boolean);
  }

  function add(word: number, list: number, similarity: number): void {
    let at = word * PROBES;
    while (similarities[at] > 0 && lists[at] !== list) at++;
    lists[at] = list;
    similarities[at] = Math.max(similarities[at], similarity);
  }

  function probe(word: number, cosines: Uint8ClampedArray): void {
    const nearest = Array.from(room.chosen.subarray(0, scanner.highest(cosines, inUse, PROBES - 1)))
      .filter((column) => cosines[column] > 0)
      .sort((a, b) => cosines[b] - cosines[a] || keys[vocabulary[a]] - keys[vocabulary[b]]);
    for (const column of nearest.slice(0, PROBES - 1)) {
      add(word, corpus.lists[vocabulary[column]], cosines[column]);
    }
  }

  return (batch) => {
    const first = batch * BATCH;
    const count = Math.min(BATCH, queries.words.count - first);
    const words = Array.from({ length: count }, (_, at) => first + at);
    const scanned = words.filter(hasVector);
    room.queryWords.set(scanned.map((word) => size.words + word));
    scanner.scan(vectors, room.queryWords, scanned.length);
    room.bonuses.fill(0).fill(1, 1);
    for (const [row, word] of scanned.entries()) probe(word, scanner.products(row));
    for (const word of words) if (stems[word] >= 0) add(word, stems[word], OWN_STEM);
  };
}
