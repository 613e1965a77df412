import { singleThread } from "@clsts/kernels/internal";
import { coverage, type EncodedText, type Encoder, weighted } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { inputError } from "../errors.js";
import { checkLengths, checkTop, DEFAULT_TOP } from "../limits.js";
import { isFullBatch } from "../margin/penalty.js";
import { type Searchable, searchByMargin } from "../margin/search-by-margin.js";
import { countingTo } from "../progress.js";
import type { SearchResult } from "../result.js";
import { PreparedCorpus } from "../shortlist/prepared-corpus.js";
import type { Host } from "./host.js";
import { type IndexFile, type IndexSegment, readHeader, readSegments } from "./index-file.js";
import type { Index, IndexSearchOptions, IndexSearchResult } from "./interface.js";
import {
  assertCanReencode,
  describePack,
  identityOf,
  isSamePack,
  type PackIdentity,
  REBUILD,
} from "./pack-identity.js";
import { rescoreStored, searchStoredExactly } from "./score-stored.js";
import { REVIEWED, review } from "./second-opinion.js";
import { StoredTexts } from "./stored-texts.js";

/** An index answers a few queries at a time, for which postings pay off sooner than for a batch. */
const TEXTS_FOR_POSTINGS = 50_000;

/** A query costs about as much as it would among this many texts, however many more there are. */
const MAXIMUM_TEXTS_FELT = 10_000;

type Options = Omit<IndexSearchOptions, "scorer">;

/** An index in memory. It holds none of the file's bytes. */
export class LoadedIndex {
  /** Settles when the last search that was asked for has ended. They all work in one arena. */
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly name: string,
    private readonly pack: PackIdentity,
    private readonly stored: StoredTexts,
    private readonly prepared: PreparedCorpus,
    private readonly hubness: Float32Array,
  ) {}

  /** Sets room aside for searches on up to `threads` threads. */
  static async from(file: IndexFile, threads: number, signal?: AbortSignal): Promise<LoadedIndex> {
    const segments: IndexSegment[] = [];
    const end = await readHeader(file);
    for await (const segment of readSegments(file, end, signal)) segments.push(segment);
    const stored = new StoredTexts(segments);
    const hubness = new Float32Array(stored.count);
    let first = 0;
    for (const segment of segments) {
      hubness.set(segment.hubness, first);
      first += segment.hubness.length;
    }
    const runner = { ...singleThread, threads };
    const engine = { runner, signal, textsForPostings: TEXTS_FOR_POSTINGS };
    const parts = segments.map(({ flat }) => flat);
    const prepared = await PreparedCorpus.from(parts, engine);
    return new LoadedIndex(file.name, segments[0].pack, stored, prepared, hubness);
  }

  get facts(): Omit<Index, "search"> {
    const { pack, stored } = this;
    return { pack, size: stored.count, hasIds: stored.hasIds, entries: () => stored.entries() };
  }

  async search(
    queries: readonly string[],
    options: Options,
    host: Host,
  ): Promise<IndexSearchResult> {
    const { from, to, top = DEFAULT_TOP, signal } = options;
    checkQueries(queries);
    checkTop(top, [queries.length, this.stored.count]);
    this.#checkSpace(from);
    if (to) assertCanReencode(this.name, this.pack, to);
    const turn = this.#queue.then(async () => {
      signal?.throwIfAborted();
      const encoded = await guardEncoder(from).encode(queries);
      checkLengths(encoded, "query");
      const { matches, statistics } = await this.#find(queries, encoded, top, options, host);
      return {
        matches: matches.map((list) =>
          list.map(({ index, ...figures }) => ({ index, ...this.stored.at(index), ...figures })),
        ),
        coverages: encoded.map(coverage),
        statistics,
      };
    });
    this.#queue = turn.then(ignore, ignore);
    return turn;
  }

  #find(
    texts: readonly string[],
    queries: readonly EncodedText[],
    wanted: number,
    options: Options,
    host: Host,
  ): Promise<SearchResult> {
    const { stored, prepared, hubness } = this;
    const { exact } = options;
    const top = Math.min(wanted, stored.count);
    const control = countingTo(queries.length, options);
    const pairs = queries.length * Math.min(stored.count, MAXIMUM_TEXTS_FELT);
    return host({ queries, corpus: [], pairs: exact ? 0 : pairs }, async (engine) => {
      if (pairs === 0) return { matches: queries.map(() => []), statistics: { pairs, scored: 0 } };
      const { scorer } = engine;
      const searchable: Searchable = { prepared, hubness: () => hubness };
      if (exact || scorer !== weighted) {
        const workload = { queries, stored, scorer, host, encoder: this.#reencoder(options) };
        if (exact) return searchStoredExactly(workload, top, control);
        searchable.rerank = (candidates, scoring) => rescoreStored(workload, candidates, scoring);
      }
      const isReviewed = scorer === weighted && !isFullBatch(queries);
      const kept = isReviewed ? Math.max(top, REVIEWED) : top;
      const found = await searchByMargin(queries, searchable, kept, { ...engine, ...control });
      if (!isReviewed) return found;
      const corpus = { stored, hubness, workspace: prepared.workspace };
      const matches = found.matches.map((list, at) =>
        review({ text: texts[at], encoded: queries[at] }, list, corpus).slice(0, top),
      );
      return { ...found, matches };
    });
  }

  #checkSpace({ language, space }: Encoder): void {
    if (space === this.pack.space) return;
    throw inputError(
      "CLSTS_SPACE_MISMATCH",
      `${this.name} is in the space "${this.pack.space}" and the ${language} queries in ` +
        `"${space}", so they cannot be compared. Move the queries' pack there with "clsts refit", ` +
        `or ${REBUILD} with a pack of their space.`,
    );
  }

  #reencoder({ to, onWarning }: Options): Encoder {
    const own = describePack(this.pack);
    if (!to) {
      throw inputError(
        "CLSTS_PACK_NEEDED",
        `Exact search and other scorers encode the texts of an index again. Give ` +
          `${own}, which it was built with, as the language to search in ("to").`,
      );
    }
    const given = identityOf(to);
    if (!isSamePack(this.pack, given)) {
      onWarning?.(`${this.name} was built with ${own}, and is scored with ${describePack(given)}.`);
    }
    return to;
  }
}

function checkQueries(queries: readonly string[]): void {
  if (Array.isArray(queries) && Array.from(queries).every((text) => typeof text === "string")) {
    return;
  }
  throw inputError("CLSTS_INVALID_TEXT", "The queries must be an array of strings.");
}

function ignore(): void {}
