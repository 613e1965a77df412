import { inputError } from "@clsts/errors";
import { concatenate } from "@clsts/formats/internal";
import type { Encoder, Reader } from "@clsts/scorers";
import { readerOf } from "@clsts/scorers/internal";
import { primaryLanguage } from "@clsts/text/internal";
import { withListedFirst } from "../corpus/listed-first.js";
import { saveCollection } from "../format/index-file.js";
import type { Hosting, ScorerOption } from "../host.js";
import { lengthOf } from "../layout/columns.js";
import { agreeOnDimensions } from "../layout/words.js";
import { checkOptions } from "../limits.js";
import { SEARCH_OPTIONS } from "../search.js";
import {
  absorb,
  type Collection,
  checkLine,
  checkSpace,
  compacted,
  createCollection,
  entriesWithId,
  entryAt,
  removeEntry,
  sizeOf,
} from "./collection.js";
import { draftingWith } from "./draft.js";
import {
  type EntryId,
  type IndexEntries,
  isStream,
  type StoredEntry,
  storedId,
} from "./entries.js";
import { type Addition, type ReadOptions, readEntries } from "./read-entries.js";
import {
  CollectionSearch,
  type IndexSearchOptions,
  type IndexSearchResult,
} from "./search-collection.js";
import { stringAt } from "./strings.js";

export interface PutOptions extends ReadOptions {
  /** Encodes the entries: as one language, or each in its own. */
  encoder: Encoder | Reader;
  /** `false` keeps the entries that already have one of the ids. */
  replace?: boolean;
}

export const PUT_OPTIONS = ["encoder", "replace", "signal", "onProgress"];

const INDEX_SEARCH_OPTIONS = [...SEARCH_OPTIONS, "from", "to", "filter", "explain", "onWarning"];

/** What a `put` did. */
export interface PutResult {
  added: number;
  replaced: number;
  /** The mean share of a new passage's words that its encoder knows. */
  coverage: number;
}

/** What an index holds. */
export interface IndexFacts {
  /** The commonest language, and the checksum of its pack. */
  readonly language: string;
  readonly checksum: string;
  readonly space: string;
  /** The number of texts in each language. `und` counts those that no pack fits. */
  readonly languages: Readonly<Record<string, number>>;
  readonly texts: number;
  /** The number of texts that have an id. */
  readonly ids: number;
  readonly passages: number;
  /** The highest line, from which added texts count on. */
  readonly lastLine: number;
}

/** Where an index searches, and the options besides `scorer` that say so. */
export interface Site<Where> {
  readonly hosting: Hosting<Where>;
  readonly options: readonly string[];
}

/** Removed entries' room is taken back when they are this share of all. */
const MOST_REMOVED = 0.25;

/**
 * Texts that are searched again and again, and that can change. Calls that overlap take turns, in the
 * order in which they were made. A call that fails changes nothing.
 */
export class Index<Metadata = unknown, Where = ScorerOption> {
  #collection: Collection;
  /** The entries as filters see them, once one has asked. */
  #decoded: (StoredEntry | undefined)[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly site: Site<Where>,
    collection = createCollection(),
  ) {
    this.#collection = collection;
  }

  /** The number of entries. */
  get size(): number {
    return sizeOf(this.#collection);
  }

  /**
   * Adds entries at the end, in place of all those that have one of their ids. Their lines count on
   * from the index's highest.
   *
   * @throws `CLSTS_INVALID_TEXT` for a bad entry, and `CLSTS_SPACE_MISMATCH`.
   */
  async put(entries: IndexEntries<Metadata>, options: PutOptions): Promise<PutResult> {
    checkOptions(options, PUT_OPTIONS);
    const read = () =>
      readEntries(entries, draftingWith(readerOf(options.encoder)), this.#collection, options);
    // A stream may be slow, or search this index, so it is read before its turn.
    const early = isStream(entries) ? await read() : undefined;
    return this.join(async () => early ?? read(), options);
  }

  /** @internal Puts entries that `readEntries` has read. */
  join(
    read: () => Promise<Addition>,
    { replace = true }: Pick<PutOptions, "replace">,
  ): Promise<PutResult> {
    return this.#inTurn(async () => {
      const { collection: added, coverage } = await read();
      const own = this.#collection;
      checkSpace(own.space, added.space, "the new texts");
      agreeOnDimensions(
        own.corpus.passages.words.dimensions,
        added.corpus.passages.words.dimensions,
      );
      checkLine(own.lastLine + added.lastLine);
      const { count, ids } = added.entries;
      const result = { added: count, replaced: 0, coverage };
      if (own.lastLine === 0) {
        this.#collection = added;
        return result;
      }
      const replacing = replace ? Array.from({ length: count }, (_, at) => stringAt(ids, at)) : [];
      const old = this.#withIds(replacing);
      const before = own.entries.count;
      try {
        absorb(own, added, own.lastLine);
      } catch (error) {
        for (let at = before; at < own.entries.count; at++) removeEntry(own, at);
        this.#compact(true);
        throw error;
      }
      return { ...result, replaced: this.#remove(old) };
    });
  }

  /** Removes every entry that has one of these ids, and returns how many there were. */
  async remove(ids: Iterable<EntryId>): Promise<number> {
    if (typeof ids === "string" || !(Symbol.iterator in Object(ids))) {
      throw inputError(
        "CLSTS_INVALID_TEXT",
        'remove takes a list of ids, as in remove(["refund"]).',
      );
    }
    const stored = Array.from(ids, (id) => storedId(id, "An id"));
    return this.#inTurn(async () => this.#remove(this.#withIds(stored)));
  }

  /**
   * Finds each query's closest entries, of which an empty index has none.
   *
   * @throws What `search` does, `CLSTS_SPACE_MISMATCH` for `from`, and `CLSTS_PACK_NEEDED` or
   * `CLSTS_PACK_MISMATCH` for `to`.
   */
  async search(
    queries: readonly string[],
    options: IndexSearchOptions<Metadata> & Where,
  ): Promise<IndexSearchResult<Metadata>> {
    checkOptions(options, [...INDEX_SEARCH_OPTIONS, ...this.site.options]);
    if (!Array.isArray(queries) || queries.findIndex((text) => typeof text !== "string") >= 0) {
      throw inputError("CLSTS_INVALID_TEXT", "The queries must be an array of strings.");
    }
    return this.#inTurn(async () => {
      options.signal?.throwIfAborted();
      this.#checkLanguage(options.to?.language);
      const search = new CollectionSearch(this.#collection, options, this.#filter(options.filter));
      const result = await this.site.hosting(options, (host) => search.answer(queries, host));
      return result as IndexSearchResult<Metadata>;
    });
  }

  /** The bytes that `openIndex` takes. */
  save(): Promise<Uint8Array> {
    return this.saveWith(async (pieces) => concatenate(pieces));
  }

  /** @internal Lends `write` the same bytes as views of the index, which waits until it is done. */
  saveWith<Result>(write: (pieces: Uint8Array[]) => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      this.#compact(true);
      this.#collection = { ...this.#collection, corpus: withListedFirst(this.#collection.corpus) };
      return write(saveCollection(this.#collection));
    });
  }

  /** Every entry, in order: all that it takes to build the index again. */
  *entries(): Generator<StoredEntry<Metadata>> {
    const collection = this.#collection;
    for (let at = 0, { count } = collection.entries; at < count; at++) {
      if (collection.entries.lines[at] > 0) yield entryAt(collection, at) as StoredEntry<Metadata>;
    }
  }

  describe(): IndexFacts {
    const { entries, corpus, languages, space = "", lastLine, removedParts } = this.#collection;
    const used = languages.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    const commonest = used.find(({ tag }) => tag !== null);
    let ids = 0;
    for (let at = 0; at < entries.count; at++)
      if (entries.lines[at] > 0 && lengthOf(entries.ids, at) > 0) ids++;
    return {
      language: commonest?.tag ?? "und",
      checksum: commonest?.checksum ?? "",
      space,
      languages: Object.fromEntries(used.map(({ tag, count }) => [tag ?? "und", count])),
      texts: this.size,
      ids,
      passages: corpus.parts.count - removedParts,
      lastLine,
    };
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.then(ignore, ignore);
    return result;
  }

  #withIds(ids: readonly string[]): number[] {
    const distinct = [...new Set(ids)].filter(Boolean);
    return distinct.flatMap((id) => entriesWithId(this.#collection, id)).sort((a, b) => a - b);
  }

  #remove(entries: readonly number[]): number {
    for (const at of entries) removeEntry(this.#collection, at);
    this.#compact();
    return entries.length;
  }

  #compact(always = false): void {
    const { entries, removed, corpus, removedParts } = this.#collection;
    const share = Math.max(
      removed.length / entries.count,
      removedParts / (corpus.parts.count || 1),
    );
    if (removed.length === 0 || !(always || share > MOST_REMOVED)) return;
    this.#collection = compacted(this.#collection);
    this.#decoded = [];
  }

  #filter(filter: IndexSearchOptions<Metadata>["filter"]): Uint8Array | undefined {
    if (filter === undefined) return undefined;
    const refuse = () =>
      inputError(
        "CLSTS_INVALID_OPTION",
        "filter must be a function that answers at once, with no promise.",
      );
    if (typeof filter !== "function") throw refuse();
    const { count, lines } = this.#collection.entries;
    const passes = new Uint8Array(count);
    for (let at = 0; at < count; at++) {
      this.#decoded[at] ??= lines[at] > 0 ? entryAt(this.#collection, at) : undefined;
      const verdict = lines[at] > 0 && filter(this.#decoded[at] as StoredEntry<Metadata>);
      // A promise is truthy, and would let every entry through.
      if (verdict instanceof Promise) throw refuse();
      passes[at] = verdict ? 1 : 0;
    }
    return passes;
  }

  #checkLanguage(given?: string): void {
    const tags = this.#collection.languages.flatMap(({ tag, count }) =>
      tag && count > 0 ? tag : [],
    );
    if (given === undefined || given === "mul" || tags.length === 0) return;
    if (tags.some((tag) => primaryLanguage(tag) === primaryLanguage(given))) return;
    const message = `The texts to search are in ${tags.join(", ")}, and "to" is ${given}. Leave it out, or give one of their languages.`;
    throw inputError("CLSTS_PACK_MISMATCH", message);
  }
}

function ignore(): void {}
