// Copies a corpus and its queries into a workspace.
import { PANEL } from "@clsts/kernels/internal";
import type { Corpus } from "../corpus/corpus.js";
import { fetchVocabulary } from "../corpus/fetch.js";
import type { Column } from "../layout/columns.js";
import { moveOnDemand } from "../layout/paging.js";
import type { Words } from "../layout/words.js";
import { kernelsOf, poolText } from "./kernel-calls.js";
import { BATCH } from "./size.js";
import type { Workspace } from "./workspace.js";

/** Adds what the corpus has gained. `isOwn` says that no other corpus will take the arena. */
export function loadCorpus(workspace: Workspace, corpus: Corpus, isOwn: boolean): void {
  const { loaded, size } = workspace;
  const { words } = corpus.passages;
  const { count, roots, trigramStarts } = words;

  /** The corpus lives in its own arena from now on, so that its large columns are not held twice. */
  function move<Cells extends Column>(from: Cells, to: Cells, first: number, end: number): Cells {
    if (from.buffer === to.buffer) return from;
    if (corpus.isPartial) moveOnDemand(from, to);
    else to.set(from.subarray(first, end), first);
    return isOwn ? to : from;
  }

  const vectors = workspace.vectors.subarray(0, size.words * size.depth);
  const [first, end] = [loaded.words * size.depth, count * size.depth];
  if (words.dimensions === 0) vectors.fill(0, first, end);
  else words.vectors = move(words.vectors, vectors, first, end);
  words.trigrams = move(
    words.trigrams,
    workspace.trigrams,
    trigramStarts[loaded.words],
    trigramStarts[count],
  );
  workspace.trigramStarts.set(trigramStarts.subarray(loaded.words, count + 1), loaded.words);
  workspace.roots.set(roots.subarray(loaded.words, count), loaded.words);
  for (const { isQuantized } of workspace.rooms) isQuantized.fill(0, loaded.words, count);
  fetchVocabulary(corpus);
  if (size.byPostings) loadVocabulary(workspace, corpus);
  else loadPooled(workspace, corpus);
  loaded.words = words.count;
}

/** Where the corpus has no vectors, the queries' count for nothing. */
export function loadQueries(
  { vectors, roots, size }: Workspace,
  words: Words,
  dimensions: number,
): void {
  const [first, length] = [size.words * size.depth, words.count * size.depth];
  if (words.dimensions === 0 || dimensions === 0) vectors.fill(0, first, first + length);
  else vectors.set(words.vectors.subarray(0, length), first);
  roots.set(words.roots.subarray(0, words.count), size.words);
}

function loadPooled(workspace: Workspace, { passages }: Corpus): void {
  const { panels, inOrder, loaded, rooms } = workspace;
  const { depth } = workspace.size;
  const { batch } = rooms[0];
  if (loaded.columns === passages.count) return;
  // A panel is written whole.
  for (let first = loaded.columns & -PANEL; first < passages.count; first += BATCH) {
    const count = Math.min(BATCH, passages.count - first);
    for (let row = 0; row < count; row++) {
      poolText(
        batch.byteOffset + row * depth * 4,
        workspace,
        rooms[0],
        passages,
        first + row,
        "passage",
      );
    }
    const out = panels.byteOffset + first * depth * 2;
    kernelsOf(workspace).gatherPanels(out, batch.byteOffset, depth, inOrder.byteOffset, count);
  }
  loaded.columns = passages.count;
}

function loadVocabulary(workspace: Workspace, { passages: { words }, uses }: Corpus): void {
  const { panels, vocabulary, inUse, vectors, loaded } = workspace;
  const { depth } = workspace.size;
  const first = loaded.columns & -PANEL;
  for (let word = loaded.words; word < words.count; word++) {
    if (words.listed[word]) vocabulary[loaded.columns++] = word;
  }
  kernelsOf(workspace).gatherPanels(
    panels.byteOffset + first * depth * 2,
    vectors.byteOffset,
    depth,
    vocabulary.byteOffset + first * 4,
    loaded.columns - first,
  );
  for (let at = 0; at < loaded.columns; at++) inUse[at] = uses[vocabulary[at]] > 0 ? 1 : 0;
}
