// Guesses by comparing a query's pooled vector with that of every corpus text.
import { openArena, type Step } from "@clsts/kernels/internal";
import { lengthOf } from "./flat-texts.js";
import type { Guesser } from "./guesser.js";
import { poolTexts } from "./pooling.js";
import { BATCH, highest, scan, scanned } from "./scanner.js";
import type { Workspace } from "./workspace.js";

const SECOND_LOOK = 128;

/** A stem that more of the corpus has is no clue, and would take long to follow. */
const COMMONEST = 0.05;

/** What a stem that only one text has adds, in bytes, for two texts of one word each. */
const STEM_BONUS = 344;

/** Each step pools one batch of corpus texts. */
export function poolCorpus(workspace: Workspace, thread: number): Step {
  const { kernels } = openArena(workspace.memory);
  const { corpus, depth, rows, inOrder } = workspace;
  const { pooled } = workspace.rooms[thread];
  return (batch) => {
    const first = batch * BATCH;
    const count = Math.min(BATCH, corpus.count - first);
    const out = rows.byteOffset + first * depth * 2;
    poolTexts(pooled, { side: corpus, first, count }, workspace, kernels);
    kernels.gatherRows(out, pooled.byteOffset, depth, inOrder.byteOffset, count);
  };
}

/** `listOfWord` has the postings list of each query word's stem. */
export function pooledGuesser(
  workspace: Workspace,
  listOfWord: Int32Array,
  thread: number,
): Guesser {
  const { kernels } = openArena(workspace.memory);
  const { queries, corpus, postings, depth, rows, inOrder } = workspace;
  const room = workspace.rooms[thread];
  const { pooled, panels } = room;
  let guesses = scanned(room, 0);

  /** Names, numbers and cognates say little through a pooled vector, so their stems count too. */
  function addSharedStems(query: number): void {
    const { starts, entries } = postings;
    const followed: number[] = [];
    for (let token = queries.starts[query]; token < queries.starts[query + 1]; token++) {
      const list = listOfWord[queries.members[token]];
      if (list < 0) continue;
      const size = lengthOf(postings, list);
      if (size > COMMONEST * corpus.count || followed.includes(list)) continue;
      followed.push(list);
      const rarity = 1 - Math.log(size) / Math.log(corpus.count);
      const bonus = (STEM_BONUS * rarity) / Math.sqrt(lengthOf(queries, query));
      for (let at = starts[list]; at < starts[list + 1]; at++) {
        guesses[entries[at]] += bonus / Math.sqrt(lengthOf(corpus, entries[at]));
      }
    }
  }

  /** A guess of 0 marks a text that has been chosen. */
  function choose(count: number): Int32Array {
    const texts = highest(room, guesses, count, kernels);
    for (let at = 0; at < texts.length; at++) guesses[texts[at]] = 0;
    return texts;
  }

  return {
    startBatch(first, count) {
      poolTexts(pooled, { side: queries, first, count }, workspace, kernels);
      kernels.gatherPanels(panels.byteOffset, pooled.byteOffset, depth, inOrder.byteOffset, count);
      scan(room, count, rows, kernels);
    },
    firstLook(query, count) {
      guesses = scanned(room, query % BATCH);
      addSharedStems(query);
      const wanted = corpus.count <= SECOND_LOOK ? corpus.count : count;
      const first = choose(wanted);
      if (first.length === wanted) return first;
      // Too few texts look likely at all, so the first of the others make up the number.
      guesses.fill(1, 0, corpus.count);
      for (const text of first) guesses[text] = 2;
      return choose(wanted);
    },
    secondLook: () => choose(SECOND_LOOK),
  };
}
