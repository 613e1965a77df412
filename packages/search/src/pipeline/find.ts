// The one pipeline: candidates, then any scorer's word on them, then each query's best entries.
import type { Control } from "@clsts/kernels";
import type { EncodedText } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { leadersOf } from "../exact/leaderboards.js";
import type { Host } from "../host.js";
import { checkTop, DEFAULT_TOP } from "../limits.js";
import { countingTo, stage } from "../progress.js";
import type { Statistics } from "../result.js";
import { type Shortlists, sliceShortlists } from "../shortlist/shortlists.js";
import { type Ask, type Asks, isLong, listAsks } from "./asks.js";
import { Candidates } from "./candidates.js";
import { compete } from "./competition.js";
import { type Found, gather } from "./gather.js";
import { Lowering } from "./lower.js";
import { Ranking } from "./ranking.js";
import { bandsOf, findableParts, firstCopy, Reach, type Scope } from "./scope.js";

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
  const search = new Search(host, scope, listAsks(asks), top);
  const ranking = await search.run(Boolean(exact), control);
  control.onProgress?.(1, 1);
  const copies = (query: number): number =>
    exact ? 1 : Math.max(top, isLong(ranking.asks, query) ? MOST_COPIES : 0);
  const quota = { top, copies };
  return {
    found: queries.map((_, query) => gather(ranking, query, scope, quota)),
    statistics: { pairs: queries.length * scope.size, scored: search.scored },
  };
}

class Search {
  scored = 0;
  readonly #candidates: Candidates;
  readonly #texts: EncodedText[];
  readonly #reach: Reach;

  constructor(
    private readonly host: Host,
    private readonly scope: Scope,
    private readonly asks: Asks,
    private readonly top: number,
  ) {
    this.#candidates = new Candidates(asks.list.length * SHORTLIST.judged);
    this.#texts = asks.list.map(({ text }) => text);
    this.#reach = new Reach(scope, top);
  }

  async run(isExact: boolean, control: Control): Promise<Ranking> {
    if (this.top > 0 && this.scope.corpus.size > 0) {
      if (!isExact) return this.#shortlist(control);
      await this.#rankAll(control);
    }
    return new Ranking(this.asks, this.#candidates);
  }

  async #shortlist(control: Control): Promise<Ranking> {
    const { host, scope, asks, top } = this;
    const candidates = this.#candidates;
    const { fromWeighted } = guardScorer(host.scorer);
    const lower = fromWeighted?.lower;
    const lowering = lower && new Lowering(lower, scope, asks, candidates, control.signal);
    const length = fromWeighted
      ? Math.max(top, SHORTLIST.judged)
      : Math.max(2 * top, SHORTLIST.reranked);
    const split = !fromWeighted ? 0.4 : lowering ? 0.8 : 1;
    const rest = stage(control, split, 1);
    await this.#list(length, stage(control, 0, split), lowering);
    this.scored = candidates.count;
    if (fromWeighted) compete(asks, candidates, scope.corpus.parts.count);
    else await this.#rescore(rest);
    const ranking = new Ranking(asks, candidates);
    await lowering?.settle(ranking, top, rest);
    return ranking;
  }

  async #rankAll(control: Control): Promise<void> {
    const { host, scope, top } = this;
    const all = findableParts(scope);
    const size = host.scorer.prepare ? all.length : BLOCK;
    for (let first = 0; first < all.length; first += size) {
      const parts = all.slice(first, first + size);
      const sides = { queries: this.#texts, corpus: await scope.encode(parts) };
      const owners = Int32Array.from(parts, (part) => scope.corpus.parts.entries[part]);
      const own = stage(control, first / all.length, (first + parts.length) / all.length);
      const boards = await host.rank(sides, { top: Math.min(top, parts.length), owners }, own);
      for (let asker = 0; asker < this.#texts.length; asker++) {
        this.scored += boards.scored[asker];
        for (const { index, score } of leadersOf(boards, asker)) {
          this.#candidates.add(asker, parts[index], score, score, Number.NaN);
        }
      }
    }
  }

  /**
   * Adds each ask's list, made longer until it reaches enough entries. While other threads make the
   * later lists, this one lowers the leaders of the earlier ones.
   */
  async #list(shortest: number, control: Control, lowering?: Lowering): Promise<void> {
    const { host, scope, top } = this;
    const { corpus } = scope;
    const common = { isJudged: host.scorer.fromWeighted !== undefined, bands: bandsOf(scope) };
    let waiting = [...this.#texts.keys()];
    for (let growth = 1; waiting.length > 0; growth *= 4) {
      const askers = waiting;
      const length = Math.min(growth * shortest, corpus.size);
      const canGrow = growth < MOST_GROWTH && length < corpus.size;
      const full = canGrow ? Math.min(length, growth * top) : Infinity;
      let taken = 0;
      waiting = [];
      const take = (lists: Shortlists, leaders?: number[]): void => {
        for (let row = 0; row < lists.counts.length; row++) {
          const asker = askers[taken++];
          if (lists.counts[row] >= full && !this.#reachesEnough(lists, row)) waiting.push(asker);
          else this.#add(asker, lists, row, leaders);
        }
      };
      const onLists = async (lists: Shortlists): Promise<void> => {
        const leaders: number[] = [];
        take(lists, leaders);
        await lowering?.ask(leaders);
      };
      const lists = await host.shortlist(
        corpus,
        askers.map((asker) => this.#texts[asker]),
        { ...common, length, top: growth * top },
        { ...(growth === 1 ? control : { signal: control.signal }), onLists },
      );
      take(sliceShortlists(lists, taken, askers.length));
    }
  }

  #reachesEnough({ length, counts, passages }: Shortlists, row: number): boolean {
    const reach = this.#reach;
    reach.clear();
    for (let rank = 0; rank < counts[row] && !reach.isEnough; rank++) {
      reach.add(firstCopy(this.scope, passages[row * length + rank]));
    }
    return reach.isEnough;
  }

  /** Adds one list, and to `leaders` those of its candidates that will most likely be lowered. */
  #add(asker: number, lists: Shortlists, row: number, leaders?: number[]): void {
    const candidates = this.#candidates;
    const { handicap } = this.asks.list[asker];
    for (let rank = 0, at = row * lists.length; rank < lists.counts[row]; rank++, at++) {
      const part = firstCopy(this.scope, lists.passages[at]);
      const merit = lists.merits[at] - handicap;
      const added = candidates.add(asker, part, lists.scores[at], merit, merit);
      candidates.answers[added] = lists.answers[at];
      if (rank < this.top && handicap === 0 && lists.answers[at] === 0) leaders?.push(added);
    }
  }

  /** Gives each candidate the scorer's score, as its merit too. */
  async #rescore(control: Control): Promise<void> {
    const { host, scope } = this;
    const candidates = this.#candidates;
    const listed = candidates.parts.subarray(0, candidates.count);
    const parts = host.scorer.prepare ? findableParts(scope) : [...new Set(listed)];
    const places = new Map(parts.map((part, place) => [part, place]));
    const pairs = {
      queries: candidates.askers.slice(0, candidates.count),
      texts: listed.map((part) => places.get(part) ?? 0),
    };
    const sides = { queries: this.#texts, corpus: await scope.encode(parts) };
    const scores = await host.score(sides, pairs, control);
    candidates.scores.set(scores);
    candidates.merits.set(scores);
  }
}
