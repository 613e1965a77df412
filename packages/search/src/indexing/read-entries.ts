import { addPart } from "../corpus/corpus.js";
import { makeMovable, release } from "../layout/columns.js";
import { factsAt, rowOfWord, type Words } from "../layout/words.js";
import {
  addEntry,
  type Collection,
  checkSpace,
  createCollection,
  placeOfLanguage,
} from "./collection.js";
import { type Assignment, type Draft, type Drafting, type Prior, passageAt } from "./draft.js";
import { type CheckedEntry, type IndexEntries, runsOf } from "./entries.js";

/**
 * The most runs that are being drafted. A run's prior is of the runs this far back, or of the first,
 * whether or not later ones are done. So its languages are the same on any number of threads.
 */
const RUNS_AHEAD = 5;

/** The words of this many runs about fit in the word table. */
const FEW_RUNS = 2;

export interface ReadOptions {
  signal?: AbortSignal;
  /** Is told how many entries are done, from time to time. A stream has no total. */
  onProgress?: (done: number) => void;
}

/** Entries that are ready to join an index. */
export interface Addition {
  readonly collection: Collection;
  /** The mean over their passages of the share of words that are known. */
  readonly coverage: number;
}

/**
 * A collection of the entries. `known` is the one that they will join, whose languages are a prior.
 * One that `isOnlySaved` takes less memory to build, and is slower to search.
 */
export async function readEntries(
  entries: IndexEntries,
  drafting: Drafting,
  known: Pick<Collection, "languages" | "space">,
  { signal, onProgress, isOnlySaved }: ReadOptions & { isOnlySaved?: boolean },
): Promise<Addition> {
  const collection = createCollection();
  const waiting: { run: readonly CheckedEntry[]; finish(prior: Prior): void }[] = [];

  function priorNow(): Prior {
    const counts = new Map<string, number>();
    for (const { tag, count } of [...known.languages, ...collection.languages]) {
      if (tag) counts.set(tag, (counts.get(tag) ?? 0) + count);
    }
    return { counts, space: collection.space ?? known.space };
  }

  async function* assignments(): AsyncGenerator<Assignment> {
    const priors: Promise<Prior>[] = [];
    for await (const run of runsOf(entries)) {
      const prior = await (priors[Math.max(0, priors.length - RUNS_AHEAD)] ?? priorNow());
      // Between runs, timers get their turn and an abort can arrive.
      if (priors.length > 0) await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      priors.push(new Promise((finish) => waiting.push({ run, finish })));
      const texts = run.map(({ text }) => text);
      const languages = run.map(({ language }) => language);
      yield {
        ...prior,
        isLarge: priors.length > FEW_RUNS || Boolean(isOnlySaved),
        texts,
        languages,
      };
    }
  }

  const rowsOfDrafter = new Map<number, number[]>();
  let [covered, count, runs] = [0, 0, 0];
  for await (const draft of drafting(assignments())) {
    const [{ run, finish }] = waiting.splice(0, 1);
    const rows = rowsOfDrafter.get(draft.drafter) ?? [];
    rowsOfDrafter.set(draft.drafter, rows);
    if (++runs === 2 && isOnlySaved) makeMovable(collection);
    addEncoders(collection, draft);
    addWords(collection.corpus.passages.words, draft, rows);
    addRun(collection, draft, run);
    covered += draft.covered;
    count += draft.count;
    finish(priorNow());
    onProgress?.(collection.entries.count);
  }
  signal?.throwIfAborted();
  return { collection, coverage: covered / (count || 1) };
}

function addEncoders(collection: Collection, { encoders }: Draft): void {
  for (const [tag, { space, checksum }] of encoders) {
    checkSpace(collection.space, space, `the ${tag} texts`);
    collection.space = space;
    collection.languages[placeOfLanguage(collection, tag)].checksum = checksum;
  }
}

/** Adds the draft's new words to `rows`, which has the row of each of its drafter's numbers, and puts rows in their place. */
function addWords(words: Words, { words: added, members }: Draft, rows: number[]): void {
  const isFirst = words.count === 0;
  if (isFirst) Object.assign(words, added);
  for (let word = 0; word < added.count; word++) {
    rows.push(isFirst ? word : rowOfWord(words, factsAt(added, word)));
  }
  if (isFirst) return;
  for (let at = 0; at < members.length; at++) members[at] = rows[members[at]];
  release(added.vectors);
}

function addRun(collection: Collection, draft: Draft, run: readonly CheckedEntry[]): void {
  const { corpus, entries } = collection;
  const first = entries.count;
  function addEntriesBefore(end: number): void {
    for (let at = entries.count - first; at < end; at++) {
      addEntry(collection, run[at], placeOfLanguage(collection, draft.languages[at]));
    }
  }
  for (let at = 0; at < draft.count; at++) {
    const passage = passageAt(draft, at);
    const { entry, start, end, length } = passage;
    if (length === 0) continue;
    addEntriesBefore(entry);
    const members = draft.members.subarray(passage.first, passage.first + length);
    addPart(corpus, members, passage, { entry: first + entry, start, end });
  }
  addEntriesBefore(run.length);
}
