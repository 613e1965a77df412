import type { Encoder } from "@clsts/scorers";
import type { Match, SearchResult } from "../result.js";
import type { SearchOptions } from "../search.js";
import type { IndexEntry } from "./entries.js";
import type { PackIdentity } from "./pack-identity.js";

export interface OpenIndexOptions {
  signal?: AbortSignal;
}

export interface IndexSearchOptions extends SearchOptions {
  /** Encodes the queries. It must be in the index's space. */
  from: Encoder;
  /** Encodes the index's texts again, for `exact` and other scorers. It needs their language and space. */
  to?: Encoder;
  /** Hears that `to` is used, and is not the pack that the index was built with. */
  onWarning?: (message: string) => void;
}

/** `index` counts through all the texts that were added, in order. */
export interface IndexMatch extends Match {
  id?: string;
  line: number;
  text: string;
}

export interface IndexSearchResult extends SearchResult {
  matches: IndexMatch[][];
  /** The share of each query's words that its encoder knows. */
  coverages: number[];
}

/** A corpus that is searched again and again without being encoded again. */
export interface Index {
  readonly pack: PackIdentity;
  /** The number of texts. */
  readonly size: number;
  /** Whether any text has an id. */
  readonly hasIds: boolean;
  /**
   * Finds each query's closest texts, of which an empty index has none. Calls that overlap take turns.
   *
   * @throws What `search` does, `CLSTS_SPACE_MISMATCH` for `from`, and `CLSTS_PACK_NEEDED` or
   * `CLSTS_PACK_MISMATCH` for `to`.
   */
  search(queries: readonly string[], options: IndexSearchOptions): Promise<IndexSearchResult>;
  /** Every text with its id and line, in order: all that it takes to build the index again. */
  entries(): Iterable<IndexEntry & { line: number }>;
}
