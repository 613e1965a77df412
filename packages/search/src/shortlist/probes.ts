// For each query word, the postings lists that its translation is likely to be in.
import { openArena, type Step } from "@clsts/kernels/internal";
import { allocateFor, type Engine } from "../engine.js";
import { BATCH, highest, scan, scanned } from "./scanner.js";
import type { Workspace } from "./workspace.js";

/** The corpus words nearest to a query word that are followed, and one more for its own stem. */
export const PROBES = 12 + 1;

/** A word's own stem counts as this similar, out of 255. */
const OWN_STEM = 200;

/** For each query word, `PROBES` distinct lists and their similarities. A similarity of 0 ends them. */
export interface Probes {
  readonly lists: Int32Array;
  readonly similarities: Uint8Array;
}

interface ProbeInput {
  readonly workspace: Workspace;
  /** The list of each query word's own stem, or -1. */
  readonly listOfWord: Int32Array;
  readonly probes: Probes;
}

export function createProbes(words: number, { runner }: Engine): Probes {
  return {
    lists: new Int32Array(allocateFor(runner, words * PROBES * 4)),
    similarities: new Uint8Array(allocateFor(runner, words * PROBES)),
  };
}

/** Each step compares one batch of query words with the corpus's vocabulary. */
export function findProbes({ workspace, listOfWord, probes }: ProbeInput, thread: number): Step {
  const { kernels } = openArena(workspace.memory);
  const { queries, postings, depth, rows, vocabulary, inOrder } = workspace;
  const room = workspace.rooms[thread];
  const { panels } = room;
  const { lists, similarities } = probes;

  function add(word: number, list: number, similarity: number): void {
    let at = word * PROBES;
    while (similarities[at] > 0 && lists[at] !== list) at++;
    lists[at] = list;
    similarities[at] = Math.max(similarities[at], similarity);
  }

  return (batch) => {
    const first = batch * BATCH;
    const count = Math.min(BATCH, listOfWord.length - first);
    const vectors = queries.vectors.byteOffset + first * depth * 4;
    kernels.gatherPanels(panels.byteOffset, vectors, depth, inOrder.byteOffset, count);
    scan(room, count, rows, kernels);
    for (let word = first; word < first + count; word++) {
      const cosines = scanned(room, word - first);
      for (const row of highest(room, cosines, PROBES - 1, kernels)) {
        add(word, postings.listOfWord[vocabulary[row]], cosines[row]);
      }
      if (listOfWord[word] >= 0) add(word, listOfWord[word], OWN_STEM);
    }
  };
}
