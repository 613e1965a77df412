// The one pipeline: candidates, then any scorer's word on them, then each query's best entries.
import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { leadersOf } from "../exact/leaderboards.js";
import type { Host } from "../host.js";
import { checkTop, DEFAULT_TOP } from "../limits.js";
import { countingTo, stage } from "../progress.js";
import type { Statistics } from "../result.js";
import { compete } from "./competition.js";
import { type Ask, type Candidate, type Found, gather } from "./gather.js";
import { lowerLeaders } from "./lower.js";
import { bandsOf, copiesOf, findableParts, type Scope } from "./scope.js";

/** `onProgress` counts in queries. */
export interface FindOptions extends Control {
  /** How many matches a query gets at most. 5 by default. */
  top?: number;
  /** Ranks every text by the scorer, with no shortlist and no margin. */
  exact?: boolean;
}

/** The shortlist in search's own order, and for a scorer that has another. */
const SHORTLIST = { judged: 12, reranked: 32 };

/** A list that long texts fill with their passages is made longer, up to this many times. */
const MOST_GROWTH = 64;

/** A long query's passage counts for this many of the entries that have a copy of what it found. */
const MOST_COPIES = 256;

/** Exact search encodes this many parts at a time, unless the scorer must see them all first. */
const BLOCK = 65_536;

/** A passage on the list of an ask. */
interface Listed extends Candidate {
  /** The place of its ask among those of all the queries. */
  readonly asker: number;
}

/** Each query's best entries. The batch bears on them only through `compete`. */
export async function find(
  host: Host,
  scope: Scope,
  queries: readonly (readonly Ask[])[],
  options: FindOptions,
): Promise<{ found: Found[][]; statistics: Statistics }> {
  const { top: wanted = DEFAULT_TOP, exact } = options;
  checkTop(wanted, [queries.length, scope.size]);
  options.signal?.throwIfAborted();
  const top = Math.min(wanted, scope.size);
  const control = countingTo(queries.length, options);
  // A scorer's scale is its own, so only search's order can weigh a less likely reading.
  const isOwnOrder = !exact && host.scorer.fromWeighted !== undefined;
  const asks = isOwnOrder
    ? queries
    : queries.map((own) => own.filter(({ handicap }) => handicap === 0));
  const search = new Search(host, scope, asks, top);
  if (top > 0 && scope.corpus.size > 0)
    await (exact ? search.rankAll(control) : search.shortlist(control));
  control.onProgress?.(1, 1);
  const { entries } = scope.corpus.parts;
  return {
    found: search.candidates.map((candidates) => gather(candidates, entries, top)),
    statistics: { pairs: queries.length * scope.size, scored: search.scored },
  };
}

class Search {
  candidates: Candidate[][];
  scored = 0;
  /** Every ask, its text and its query. */
  readonly #asks: Ask[];
  readonly #texts: EncodedText[];
  readonly #owners: number[];

  constructor(
    private readonly host: Host,
    private readonly scope: Scope,
    private readonly queries: readonly (readonly Ask[])[],
    private readonly top: number,
  ) {
    this.candidates = queries.map(() => []);
    this.#asks = queries.flat();
    this.#texts = this.#asks.map(({ text }) => text);
    this.#owners = queries.flatMap((asks, query) => asks.map(() => query));
  }

  async shortlist(control: Control): Promise<void> {
    const { host, scope, top } = this;
    const { fromWeighted } = guardScorer(host.scorer);
    const length = fromWeighted
      ? Math.max(top, SHORTLIST.judged)
      : Math.max(2 * top, SHORTLIST.reranked);
    const split = !fromWeighted ? 0.4 : fromWeighted.lower ? 0.8 : 1;
    const rest = stage(control, split, 1);
    const lists = await this.#list(length, stage(control, 0, split));
    const listed = lists.flat();
    this.scored = listed.length;
    const scored = fromWeighted ? listed : await this.#rescore(listed, rest);
    const ofQueries = this.queries.map((): Listed[] => []);
    for (const candidate of scored) ofQueries[this.#owners[candidate.asker]].push(candidate);
    this.candidates = fromWeighted ? compete(ofQueries) : ofQueries;
    if (!fromWeighted?.lower) return;
    this.candidates = await lowerLeaders(this.candidates, fromWeighted.lower, scope, top, rest);
  }

  async rankAll(control: Control): Promise<void> {
    const { host, scope, top } = this;
    const all = findableParts(scope);
    const size = host.scorer.prepare ? all.length : BLOCK;
    for (let first = 0; first < all.length; first += size) {
      const parts = all.slice(first, first + size);
      const sides = { queries: this.#texts, corpus: await scope.encode(parts) };
      const owners = Int32Array.from(parts, (part) => scope.corpus.parts.entries[part]);
      const own = stage(control, first / all.length, (first + parts.length) / all.length);
      const boards = await host.rank(sides, { top: Math.min(top, parts.length), owners }, own);
      for (const [asker, ask] of this.#asks.entries()) {
        this.scored += boards.scored[asker];
        for (const { index, score } of leadersOf(boards, asker)) {
          this.candidates[this.#owners[asker]].push({
            ask,
            parts: [parts[index]],
            score,
            merit: score,
          });
        }
      }
    }
  }

  /** Each ask's list, made longer until it reaches enough entries. */
  async #list(shortest: number, control: Control): Promise<Listed[][]> {
    const { host, scope, top } = this;
    const { corpus } = scope;
    const request = { isJudged: host.scorer.fromWeighted !== undefined, bands: bandsOf(scope) };
    const all: Listed[][] = [];
    let waiting = [...this.#asks.keys()];
    for (let growth = 1; waiting.length > 0 && growth <= MOST_GROWTH; growth *= 4) {
      const length = Math.min(growth * shortest, corpus.size);
      const texts = waiting.map((asker) => this.#texts[asker]);
      const own = growth === 1 ? control : { signal: control.signal };
      const lists = await host.shortlist(
        corpus,
        texts,
        { ...request, length, top: growth * top },
        own,
      );
      waiting = waiting.filter((asker, row) => {
        const ask = this.#asks[asker];
        const isLong = this.queries[this.#owners[asker]].some(({ start }) => start !== ask.start);
        all[asker] = [];
        for (let at = row * length; at < row * length + lists.counts[row]; at++) {
          const parts = copiesOf(
            scope,
            lists.passages[at],
            isLong ? Math.max(top, MOST_COPIES) : top,
          );
          const merit = lists.merits[at] - ask.handicap;
          const isAnswer = lists.answers[at] === 1;
          all[asker].push({
            ask,
            asker,
            parts,
            score: lists.scores[at],
            merit,
            standing: merit,
            isAnswer,
          });
        }
        if (all[asker].length < Math.min(length, growth * top) || length === corpus.size)
          return false;
        const reached = new Set<number>();
        for (const { parts } of all[asker])
          for (const part of parts) reached.add(corpus.parts.entries[part]);
        return reached.size < top;
      });
    }
    return all;
  }

  /** The candidates that the scorer gives a score, with that. */
  async #rescore(listed: readonly Listed[], control: Control): Promise<Listed[]> {
    const { host, scope } = this;
    const { prepare } = host.scorer;
    const parts = prepare
      ? findableParts(scope)
      : [...new Set(listed.map(({ parts }) => parts[0]))];
    const places = new Map(parts.map((part, place) => [part, place]));
    const pairs = {
      queries: Int32Array.from(listed, ({ asker }) => asker),
      texts: Int32Array.from(listed, ({ parts }) => places.get(parts[0]) ?? 0),
    };
    const sides = { queries: this.#texts, corpus: await scope.encode(parts) };
    const scores = await host.score(sides, pairs, control);
    return listed
      .map((candidate, at) => ({ ...candidate, score: scores[at], merit: scores[at] }))
      .filter(({ score }) => !Number.isNaN(score));
  }
}
