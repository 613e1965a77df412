import { type Language, type LanguageOptions, openReader } from "@clsts/languages";
import type { Reader } from "@clsts/scorers";
import type {
  EntryId,
  IndexEntries,
  IndexFacts,
  IndexMatch,
  IndexSearchOptions,
  IndexSource,
  StoredEntry,
} from "@clsts/search";
import { Index as Engine, openIndexAt } from "@clsts/search/internal";
import { assertOptions, sideOfText, sideOfTexts } from "./arguments.js";
import { hosting, type ThreadsOption } from "./hosting.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

/** `from` is the queries' language and `to` the corpus's. `onProgress` counts in queries. */
export interface SearchOptions<Metadata = unknown>
  extends ScoringOptions,
    ThreadsOption,
    Pick<IndexSearchOptions<Metadata>, "top" | "exact" | "filter" | "explain" | "onProgress"> {}

/** An index keeps `from`, `packs` and `onWarning` for its later calls. */
export interface IndexOptions extends Pick<LanguageOptions, "packs" | "onWarning"> {
  /** The language of the entries that name none. By default each one's is detected. */
  from?: Language;
  signal?: AbortSignal;
  /** Is told how many entries are done, from time to time. */
  onProgress?: (done: number) => void;
}

export const SEARCH_OPTIONS = {
  ...SCORING_OPTIONS,
  top: true,
  exact: true,
  filter: true,
  explain: true,
  threads: true,
  onProgress: true,
} as const;

const INDEX_OPTIONS = {
  from: true,
  packs: true,
  onWarning: true,
  signal: true,
  onProgress: true,
} as const;

const SITE = { hosting, options: ["threads", "packs"] };

type Inner<Metadata> = Engine<Metadata, Parameters<typeof hosting>[0]>;

/**
 * Texts in any languages that are searched again and again, and that can change. Calls take effect in
 * the order in which they are made, and one that fails changes nothing.
 */
export interface Index<Metadata = unknown> {
  /** The number of entries. */
  readonly size: number;
  /** Adds entries, in place of all those that have one of their ids. */
  put(entries: IndexEntries<Metadata>, options?: IndexOptions): Promise<void>;
  /** Removes every entry that has one of these ids, and returns how many there were. */
  remove(ids: Iterable<EntryId>): Promise<number>;
  /** A query's closest entries, best first. `to` is needed only for a pack of your own. */
  search(query: string, options?: SearchOptions<Metadata>): Promise<IndexMatch<Metadata>[]>;
  search(
    queries: readonly string[],
    options?: SearchOptions<Metadata>,
  ): Promise<IndexMatch<Metadata>[][]>;
  /** The bytes that `openIndex` and the command line take. */
  save(): Promise<Uint8Array>;
  /** Every entry, in order. */
  entries(): Iterable<StoredEntry<Metadata>>;
  /** Its languages and its counts. */
  describe(): IndexFacts;
}

/**
 * An index of these entries, or an empty one.
 *
 * @example
 * const help = await createIndex([{ id: "refund", text: "Refunds take five days." }]);
 * const [best] = await help.search("Rückerstattung");
 *
 * @throws `CLSTS_INVALID_TEXT` for a bad entry, and the codes of {@link ScoringOptions}.
 */
export async function createIndex<Metadata = unknown>(
  entries: IndexEntries<Metadata> = [],
  options: IndexOptions = {},
): Promise<Index<Metadata>> {
  assertOptions(options, INDEX_OPTIONS);
  const index = frontOf(emptyIndex<Metadata>(), options);
  await index.put(entries, options);
  return index;
}

/**
 * Opens an index from its bytes or its URL, which in Node may be a `file:` URL.
 *
 * @throws An error with a `CLSTS_` code if the source cannot be read or is not a whole index.
 */
export async function openIndex<Metadata = unknown>(
  source: IndexSource,
  options: Omit<IndexOptions, "onProgress"> = {},
): Promise<Index<Metadata>> {
  assertOptions(options, { from: true, packs: true, onWarning: true, signal: true });
  return frontOf<Metadata>(await openIndexAt(SITE, source, { signal: options.signal }), options);
}

/** The saved bytes of an index of `entries`. */
export async function buildIndex(
  entries: IndexEntries,
  options: IndexOptions = {},
): Promise<Uint8Array> {
  return (await createIndex(entries, options)).save();
}

/** A copy of a saved index that also has `entries`, and has lost none of its own. */
export async function extendIndex(
  saved: Uint8Array,
  entries: IndexEntries,
  options: IndexOptions = {},
): Promise<Uint8Array> {
  assertOptions(options, INDEX_OPTIONS);
  const { signal, onProgress } = options;
  const index = await openIndexAt(SITE, saved, { signal });
  const encoder = await openReader("The corpus", options);
  await index.put(entries, { encoder, replace: false, signal, onProgress });
  return index.save();
}

export function emptyIndex<Metadata>(): Inner<Metadata> {
  return new Engine(SITE);
}

export async function searchIndex<Metadata>(
  index: Inner<Metadata>,
  queries: string | readonly string[],
  options: SearchOptions<Metadata>,
  to: Reader,
): Promise<IndexMatch<Metadata>[] | IndexMatch<Metadata>[][]> {
  const isOne = typeof queries === "string";
  const { name, texts } = isOne
    ? sideOfText(queries, "The query")
    : sideOfTexts(queries, "The list of queries");
  const { matches } = await index.search(texts, {
    ...options,
    from: await openReader(name, options),
    to,
  });
  return isOne ? matches[0] : matches;
}

function frontOf<Metadata>(
  index: Inner<Metadata>,
  { from, packs, onWarning }: IndexOptions,
): Index<Metadata> {
  let calls: Promise<unknown> = Promise.resolve();
  /** Loading a pack takes any time, so a call takes its place in line before that. */
  function inOrder<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = calls.then(call);
    calls = result.then(ignore, ignore);
    return result;
  }

  async function put(entries: IndexEntries<Metadata>, options: IndexOptions = {}): Promise<void> {
    assertOptions(options, INDEX_OPTIONS);
    const { signal, onProgress } = options;
    async function add(): Promise<void> {
      signal?.throwIfAborted();
      const encoder = await openReader("The corpus", { from, packs, onWarning, ...options });
      await index.put(entries, { encoder, signal, onProgress });
    }
    // A stream may be slow, or search this index, so it holds up no later call.
    return Symbol.asyncIterator in Object(entries) ? calls.then(add) : inOrder(add);
  }

  async function search(queries: string | readonly string[], given: SearchOptions<Metadata> = {}) {
    assertOptions(given, SEARCH_OPTIONS);
    const options = { packs, onWarning, ...given };
    return inOrder(async () => {
      await chooseScorer(options);
      const to = await openReader("The corpus", { ...options, from: given.to ?? from });
      // The index's own language is for entries that name none, and may by now be that of no entry.
      return searchIndex(index, queries, options, given.to ? to : { ...to, language: undefined });
    });
  }

  return {
    get size() {
      return index.size;
    },
    put,
    remove: (ids) => inOrder(() => index.remove(ids)),
    search: search as Index<Metadata>["search"],
    save: () => inOrder(() => index.save()),
    entries: () => index.entries(),
    describe: () => index.describe(),
  };
}

function ignore(): void {}
