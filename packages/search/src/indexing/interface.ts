import type { Encoder } from "@clsts/scorers";
import type { Match, SearchResult } from "../result.js";
import type { SearchOptions } from "../search.js";
import type { PackIdentity } from "./pack-identity.js";

export interface IndexSearchOptions extends Omit<SearchOptions, "simd"> {
  /** Encodes the queries. It must be in the index's space. */
  from: Encoder;
  /** The encoder of the index's own pack. Only `exact` and other scorers need it. */
  to?: Encoder;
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
export interface Index<Options = IndexSearchOptions> {
  readonly pack: PackIdentity;
  /** The number of texts. */
  readonly size: number;
  /** Whether any text has an id. */
  readonly hasIds: boolean;
  /** Finds each query's closest texts. Calls that overlap take turns. */
  search(queries: readonly string[], options: Options): Promise<IndexSearchResult>;
}
