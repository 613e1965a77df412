// Finds each query's neighbours without associating every pair. A guesser says which texts are
// worth it, and a query that finds no clear winner among them looks further.
import type { Control } from "@clsts/kernels";
import type { Step } from "@clsts/kernels/internal";
import type { Engine } from "../engine.js";
import { createLists, NEIGHBORHOOD, type NeighborLists, offer } from "../neighbor-lists.js";
import { PERFECT } from "../shares.js";
import { Associator } from "./associator.js";
import { lengthOf } from "./flat-texts.js";
import { pooledGuesser } from "./pooled-guesser.js";
import { postingsGuesser } from "./postings-guesser.js";
import type { PreparedCorpus, QueryRun } from "./prepared-corpus.js";
import { createProbes, findProbes, type Probes } from "./probes.js";
import type { QueryRuns } from "./query-runs.js";
import { BATCH } from "./scanner.js";

/** A best association that leads the next three by less is no clear winner. */
const CLEAR_LEAD = 0.12;

interface ShortlistInput extends QueryRun {
  /** None where guesses are by pooled vector. */
  readonly probes?: Probes;
  readonly lists: NeighborLists;
}

/** Each step fills the lists of one batch of a run's queries. */
export function shortlistBatches(input: ShortlistInput, thread: number): Step {
  const { workspace, listOfWord, probes, lists } = input;
  const { queries } = workspace;
  const associator = new Associator(workspace, workspace.rooms[thread]);
  const guesser = probes
    ? postingsGuesser(workspace, probes, thread)
    : pooledGuesser(workspace, listOfWord, thread);

  function shortlist(query: number): void {
    const list = input.first + query;
    const keep = (text: number, sum: number): void => offer(lists, list, text, sum);
    associator.setQuery(query);
    associator.associate(guesser.firstLook(query, lists.length), keep);
    if (hasClearWinner(lists, list)) return;
    associator.associate(guesser.secondLook(query, lists.length), keep);
  }

  return (batch) => {
    const first = batch * BATCH;
    const end = Math.min(first + BATCH, queries.count);
    guesser.startBatch(first, end - first);
    for (let query = first; query < end; query++)
      if (lengthOf(queries, query) > 0) shortlist(query);
  };
}

export function hasClearWinner({ sums, length }: NeighborLists, query: number): boolean {
  if (length < NEIGHBORHOOD) return false;
  let rivals = 0;
  for (let rank = 1; rank < NEIGHBORHOOD; rank++) rivals += sums[query * length + rank];
  const isFull = sums[(query + 1) * length - 1] > 0;
  return isFull && sums[query * length] - rivals / (NEIGHBORHOOD - 1) >= CLEAR_LEAD * PERFECT;
}

/**
 * Finds about the `length` closest corpus texts of each query, by weighted greedy association.
 * A query's list does not depend on the other queries.
 */
export async function collectShortlists(
  corpus: PreparedCorpus,
  queries: QueryRuns,
  length: number,
  engine: Engine & Control,
): Promise<NeighborLists> {
  const lists = createLists(queries.texts.length, length, engine);
  await corpus.eachRun(queries, engine, async (run, control) => {
    const hasVocabulary = run.workspace.vocabulary.length > 0;
    const input = { ...run, lists, probes: hasVocabulary ? await probe(run, engine) : undefined };
    await engine.runner.run({
      ...control,
      task: "shortlistBatches",
      input,
      count: Math.ceil(run.workspace.queries.count / BATCH),
      step: shortlistBatches(input, 0),
    });
  });
  return lists;
}

async function probe(run: QueryRun, engine: Engine & Control): Promise<Probes> {
  const input = { ...run, probes: createProbes(run.listOfWord.length, engine) };
  await engine.runner.run({
    signal: engine.signal,
    task: "findProbes",
    input,
    count: Math.ceil(run.listOfWord.length / BATCH),
    step: findProbes(input, 0),
  });
  return input.probes;
}
