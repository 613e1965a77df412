import { inputError } from "@clsts/errors";
import { coverage, type EncodedText, type Encoder, type Link, type Reader } from "@clsts/scorers";
import { readerOf } from "@clsts/scorers/internal";
import type { Host } from "../host.js";
import { type FindOptions, find } from "../pipeline/find.js";
import type { Found } from "../pipeline/gather.js";
import type { Scope } from "../pipeline/scope.js";
import type { Match, SearchResult } from "../result.js";
import { type Collection, entryAt, removedBefore, sizeOf } from "./collection.js";
import { encodeEach, placesByLanguage } from "./encoding.js";
import type { StoredEntry } from "./entries.js";
import { linksBetween } from "./links.js";
import type { Span } from "./passages.js";
import { readQueries } from "./read-queries.js";
import { restorerFor } from "./restore.js";

export interface IndexSearchOptions<Metadata = unknown> extends FindOptions {
  /** Encodes the queries. It must be in the index's space. */
  from: Encoder | Reader;
  /** Encodes the index's texts again. `exact`, `explain` and scorers other than `meaning` and `weighted` need it. */
  to?: Encoder | Reader;
  /** Only the entries that it accepts are searched. */
  filter?: (entry: StoredEntry<Metadata>) => unknown;
  /** Gives each match its `links`. */
  explain?: boolean;
  /** Hears that `to` is used, and is not the pack that the texts were indexed with. */
  onWarning?: (message: string) => void;
}

/** An entry that was found. `index` is its place among those that the index has now. */
export type IndexMatch<Metadata = unknown> = Match &
  StoredEntry<Metadata> & {
    /** The part of `text` that matched, which is all of a short one. `score` is that part's. */
    passage: Span;
    /** The words to highlight. Offsets point into the query and into `text`. */
    links?: Link[];
  };

export interface IndexSearchResult<Metadata = unknown> extends SearchResult<IndexMatch<Metadata>> {
  /** The share of each query's words that its encoder knows. */
  coverages: number[];
  /** Each query's likeliest language, or `null` if it is blank or no pack fits it. */
  languages: (string | null)[];
}

/** One search of a collection. `passes` has 1 for each entry that may be found. */
export class CollectionSearch {
  /** Many queries find the same entries, and a long text is slow to decode. */
  readonly #entries = new Map<number, StoredEntry>();
  readonly #warned = new Set<string>();
  readonly #scope: Scope;

  constructor(
    private readonly collection: Collection,
    private readonly options: Omit<IndexSearchOptions, "filter">,
    passes?: Uint8Array,
  ) {
    const size = passes?.reduce((sum, passed) => sum + passed, 0) ?? sizeOf(collection);
    const encode = (parts: readonly number[]) => this.#encode(parts);
    const recall = (parts: readonly number[]) => this.#recall(parts);
    this.#scope = { corpus: collection.corpus, size, passes, encode, recall };
  }

  async find(queries: readonly string[], host: Host) {
    if (!this.options.exact) host.expect?.(this.collection.corpus, queries.length);
    const asks = await readQueries(queries, readerOf(this.options.from), this.collection);
    const result = await find(host, this.#scope, asks, this.options);
    // Only now, as the search reads each query while other threads are at work.
    const coverages = asks.map((own) => {
      const read = own.filter(({ handicap }) => handicap === 0);
      return read.reduce((sum, { text }) => sum + coverage(text), 0) / (read.length || 1);
    });
    const languages = asks.map(([likeliest]) => likeliest?.text.language ?? null);
    return { ...result, coverages, languages };
  }

  async answer(queries: readonly string[], host: Host): Promise<IndexSearchResult> {
    const { found, ...figures } = await this.find(queries, host);
    const matches = found.map((list) => list.map((one) => this.#toMatch(one)));
    if (this.options.explain) {
      const [all, hits] = [found.flat(), matches.flat()];
      const texts = await this.#encode(all.map(({ part }) => part));
      for (const [at, hit] of hits.entries()) {
        const passage = { text: texts[at], start: hit.passage.start };
        hit.links = linksBetween(all[at].ask, passage, host.scorer);
      }
    }
    return { matches, ...figures };
  }

  /** The parts' texts: from the pack that indexed them if `to` has it, and else from the layout. */
  async #recall(list: readonly number[]): Promise<(EncodedText | undefined)[]> {
    const { passages, parts } = this.collection.corpus;
    const strings = list.map((part) => this.#stringOf(part));
    const texts = new Array<EncodedText | undefined>(list.length);
    for (const [language, places] of placesByLanguage(strings)) {
      const encoder = await this.#encoderOf(language);
      if (encoder && encoder.checksum === this.#checksumOf(language)) {
        const own = places.map((at) => strings[at]);
        const encoded = await encodeEach(own, { encoderOf: async () => encoder });
        for (const [rank, at] of places.entries()) texts[at] = encoded[rank];
      } else {
        const restore = restorerFor(passages, language, this.collection.space);
        for (const at of places) texts[at] = restore(parts.passages[list[at]], strings[at].text);
      }
    }
    return texts;
  }

  #toMatch({ entry, part, score, margin }: Found): IndexMatch {
    const { starts, ends } = this.collection.corpus.parts;
    const index = entry - removedBefore(this.collection, entry);
    const passage = { start: starts[part], end: ends[part] };
    const match: IndexMatch = { index, ...this.#entryAt(entry), score, passage };
    if (!Number.isNaN(margin)) match.margin = margin;
    return match;
  }

  #entryAt(at: number): StoredEntry {
    const entry = this.#entries.get(at) ?? entryAt(this.collection, at);
    this.#entries.set(at, entry);
    return entry;
  }

  #stringOf(part: number): { text: string; language: string } {
    const { entries, starts, ends } = this.collection.corpus.parts;
    const { text, language } = this.#entryAt(entries[part]);
    return { text: text.slice(starts[part], ends[part]), language: language ?? "" };
  }

  /** That of `to`, if it has one in the index's space. */
  async #encoderOf(language: string): Promise<Encoder | undefined> {
    const { to } = this.options;
    const encoder = await (to && readerOf(to))?.encoderOf(language).catch((error: unknown) => {
      if (Object(error).code !== "CLSTS_UNKNOWN_LANGUAGE") throw error;
    });
    return encoder && encoder.space === this.collection.space ? encoder : undefined;
  }

  #checksumOf(tag: string): string | undefined {
    return this.collection.languages.find((language) => language.tag === tag)?.checksum;
  }

  #encode(list: readonly number[]): Promise<EncodedText[]> {
    const passages = list.map((part) => this.#stringOf(part));
    const encoderOf = async (language: string): Promise<Encoder> => {
      const encoder = await this.#encoderOf(language);
      if (encoder) return encoder;
      throw inputError(
        "CLSTS_PACK_NEEDED",
        `Exact search, links and other scorers encode an index's texts again. Give a ${language} pack ` +
          `of the space "${this.collection.space}" as the language to search in ("to").`,
      );
    };
    return encodeEach(passages, { encoderOf }, (encoder, tag) => this.#compare(encoder, tag));
  }

  #compare({ checksum }: Encoder, tag: string): void {
    const own = this.#checksumOf(tag);
    if (own === checksum || this.#warned.has(tag)) return;
    this.#warned.add(tag);
    this.options.onWarning?.(
      `The ${tag} texts were indexed with the pack ${own}, and are scored with the pack ${checksum}.`,
    );
  }
}
