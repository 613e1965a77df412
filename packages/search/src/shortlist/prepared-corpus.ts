import type { Control } from "@clsts/kernels";
import { openArena } from "@clsts/kernels/internal";
import type { EncodedText } from "@clsts/scorers";
import { agreeOnDimensions } from "../dimensions.js";
import type { Engine } from "../engine.js";
import { stage } from "../progress.js";
import { type FlatTexts, longestOf } from "./flat-texts.js";
import { sortByLength } from "./length-bands.js";
import { poolCorpus } from "./pooled-guesser.js";
import { findUsualBulks } from "./pooling.js";
import { fillPostings, findLists } from "./postings.js";
import { type QueryRuns, roomForRuns } from "./query-runs.js";
import { BATCH } from "./scanner.js";
import { fillSide, type Merger, planMerger } from "./side.js";
import { createWorkspace, type Workspace } from "./workspace.js";

/** From about this many texts, postings find a batch's candidates sooner than pooled vectors do. */
const TEXTS_FOR_POSTINGS = 250_000;

/** A run of queries that is in the workspace. */
export interface QueryRun {
  readonly workspace: Workspace;
  /** The index of its first query. */
  readonly first: number;
  /** For each of its distinct words, the postings list of its stem, or -1. */
  readonly listOfWord: Int32Array;
}

/** A corpus that is ready to be searched, by one search at a time. */
export class PreparedCorpus {
  /** Scoring needs the queries again, and finds them still there if they made a single run. */
  #loaded?: { readonly flat: FlatTexts; readonly run: QueryRun };

  private constructor(
    readonly workspace: Workspace,
    private readonly dimensions: number,
    private readonly listOfStem: ReadonlyMap<number, number>,
  ) {}

  /**
   * Joins `parts`, which come from one encoder if there are several. Given the `queries` that will
   * come, it sets less memory aside.
   */
  static async from(
    parts: readonly FlatTexts[],
    engine: Engine & Control,
    queries?: readonly EncodedText[],
  ): Promise<PreparedCorpus> {
    const { runner, simd, textsForPostings = TEXTS_FOR_POSTINGS } = engine;
    const merger = planMerger(parts);
    const dimensions = parts.reduce((known, part) => agreeOnDimensions(known, part.dimensions), 0);
    const vocabulary = merger.texts >= textsForPostings ? vocabularyOf(merger) : [];
    const size = {
      dimensions,
      queries: roomForRuns(queries),
      corpus: { ...merger, longest: Math.max(0, ...parts.map(longestOf)) },
      vocabulary: vocabulary.length,
      threads: runner.threads,
    };
    const workspace = createWorkspace(size, { shared: runner.threads > 1, simd });
    const { corpus, postings, order, depth } = workspace;
    fillSide(corpus, merger, depth);
    const common = vocabulary.length > 0;
    if (common) arrangeForPostings(workspace, vocabulary);
    else await arrangeForPooling(workspace, engine);
    const listOfStem = fillPostings(postings, corpus, { order, common });
    return new PreparedCorpus(workspace, dimensions, listOfStem);
  }

  /** Puts each run of `queries` in the workspace in turn, and waits for `work` on it. */
  async eachRun(
    queries: QueryRuns,
    control: Control,
    work: (run: QueryRun, control: Control) => Promise<void>,
  ): Promise<void> {
    const { starts, texts, count } = queries;
    for (let at = 0; at < count; at++) {
      const flat = queries.flat(at);
      if (this.#loaded?.flat !== flat) {
        this.#loaded = { flat, run: { ...this.#fill(flat), first: starts[at] } };
      }
      const own = stage(control, starts[at] / texts.length, starts[at + 1] / texts.length);
      // What only this thread can do is done while the workers are busy.
      const flattenNext = async () => at + 1 < count && queries.flat(at + 1);
      const [worked, flattened] = await Promise.allSettled([
        work(this.#loaded.run, own),
        flattenNext(),
      ]);
      if (worked.status === "rejected") throw worked.reason;
      if (flattened.status === "rejected") throw flattened.reason;
    }
  }

  #fill(flat: FlatTexts): Omit<QueryRun, "first"> {
    // A corpus with no vector matches by spelling alone, whatever the queries' dimensions.
    const part = this.dimensions === 0 ? { ...flat, vectors: [] } : flat;
    agreeOnDimensions(flat.dimensions, this.dimensions);
    const merger = planMerger([part]);
    // No kernel reads trigrams, so they need no room of a fixed size.
    const queries = { ...this.workspace.queries, count: merger.texts, trigrams: flat.trigrams };
    fillSide(queries, merger, this.workspace.depth);
    const listOfWord = findLists(this.listOfStem, queries, merger.words);
    return { workspace: { ...this.workspace, queries }, listOfWord };
  }
}

/** The rows of the words that are in their encoder's vocabulary. */
function vocabularyOf({ parts, rows }: Merger): number[] {
  const known = new Set<number>();
  for (const [part, { ids }] of parts.entries()) {
    for (let word = 0; word < ids.length; word++) if (ids[word] >= 0) known.add(rows[part][word]);
  }
  return [...known];
}

function arrangeForPostings(workspace: Workspace, words: readonly number[]): void {
  const { corpus, order, bandStarts, vocabulary, rows, depth } = workspace;
  const { kernels } = openArena(workspace.memory);
  const vectors = corpus.vectors.byteOffset;
  vocabulary.set(words);
  kernels.gatherRows(rows.byteOffset, vectors, depth, vocabulary.byteOffset, words.length);
  sortByLength(order, bandStarts, corpus);
}

async function arrangeForPooling(workspace: Workspace, engine: Engine & Control): Promise<void> {
  const { order, corpus } = workspace;
  for (let text = 0; text < corpus.count; text++) order[text] = text;
  findUsualBulks(workspace.usualBulks, corpus);
  await engine.runner.run({
    signal: engine.signal,
    task: "poolCorpus",
    input: workspace,
    count: Math.ceil(corpus.count / BATCH),
    step: poolCorpus(workspace, 0),
  });
}
