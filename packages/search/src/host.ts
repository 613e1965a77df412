// All the costly work of a search is in three operations, each of which treats every query alone.
// So a host may share the queries out as it likes: among threads, or among the workers of a queue.
import type { Control } from "@clsts/kernels";
import { type Runner, singleThread } from "@clsts/kernels/internal";
import { type EncodedText, meaning, type Scorer, type ScorerRequest } from "@clsts/scorers";
import { type Briefing, packTexts } from "./briefing.js";
import type { Corpus } from "./corpus/corpus.js";
import type { Engine } from "./engine.js";
import {
  createLeaderboards,
  type Leaderboards,
  type RankRequest,
  rankCorpus,
} from "./exact/leaderboards.js";
import { rankWithPruning } from "./exact/pruned.js";
import { allocate } from "./layout/columns.js";
import { layOutTexts, type Texts } from "./layout/texts.js";
import { stage } from "./progress.js";
import {
  createShortlists,
  type ShortlistControl,
  type ShortlistRequest,
  type Shortlists,
  setShortlists,
  shortlistOn,
} from "./shortlist/shortlists.js";
import {
  PAIRS_PER_STEP,
  type Pairs,
  prepareWorkload,
  type Sides,
  scorePairs,
  type Workload,
} from "./workload.js";

export interface Host {
  readonly scorer: Scorer;
  /** Hears early that this many queries will be put to a corpus, so that threads can start meanwhile. */
  expect?(corpus: Corpus, queries: number): void;
  /** Each query's best passages. */
  shortlist(
    corpus: Corpus,
    queries: readonly EncodedText[],
    request: ShortlistRequest,
    control: ShortlistControl,
  ): Promise<Shortlists>;
  /** Each pair's score from the scorer, or NaN where it has none. */
  score(sides: Sides, pairs: Pairs, control: Control): Promise<Float64Array>;
  /** Each query's true best texts by the scorer. */
  rank(sides: Sides, request: RankRequest, control: Control): Promise<Leaderboards>;
}

/** Runs `work` on the host that `options` ask for, and then lets the host go. */
export type Hosting<Options> = <Result>(
  options: Options,
  work: (host: Host) => Promise<Result>,
) => Promise<Result>;

export interface ScorerOption {
  /** `meaning`, the default, and `weighted` keep search's own order. Any other reranks the shortlist. */
  scorer?: Scorer;
}

export const onCallingThread: Hosting<ScorerOption> = ({ scorer = meaning }, work) =>
  work(new LocalHost(scorer));

/** Worker threads, which are started when there is enough work for them. */
export interface Threads {
  start(): Runner;
  /** How they load the scorer. Without it, only the calling thread scores. */
  readonly scorer?: ScorerRequest;
}

/** The queries that are laid out at a time. */
const RUN = 8192;

/** With less to do, the work is over before a worker has started. */
const FOR_WORKERS = { shortlisted: 1_000_000, scored: 4000, ranked: 20_000 };

/** A query costs about as much as it would among this many passages, however many more there are. */
const MOST_FELT = 10_000;

/** Works on this machine. */
export class LocalHost implements Host {
  #prepared?: { readonly sides: Sides; readonly workload: Workload; isBriefed: boolean };

  constructor(
    readonly scorer: Scorer,
    private readonly threads?: Threads,
    private readonly settings: Omit<Engine, "runner"> = {},
  ) {}

  expect(corpus: Corpus, queries: number): void {
    this.#engineToShortlist(corpus, queries);
  }

  async shortlist(
    corpus: Corpus,
    queries: readonly EncodedText[],
    request: ShortlistRequest,
    control: ShortlistControl,
  ): Promise<Shortlists> {
    const { length } = queries;
    const lists = createShortlists(length, request.length);
    const engine = this.#engineToShortlist(corpus, length);
    const layOut = async (first: number) => layOutTexts(queries.slice(first, first + RUN));
    let run = await layOut(0);
    for (let first = 0; first < length; first += RUN) {
      const own = stage(control, first / length, (first + run.count) / length);
      const listing = shortlistOn(engine, corpus, run, { ...request, ...control, ...own });
      // The other threads have their steps by now, and take them while the next run is laid out.
      const [some, next] = await Promise.all([listing, layOut(first + RUN)]);
      setShortlists(lists, some, first);
      run = next;
    }
    return lists;
  }

  /** `shortlist`, for queries that are laid out already. */
  shortlistRun(corpus: Corpus, run: Texts, request: ShortlistRequest): Promise<Shortlists> {
    return shortlistOn(this.#engineToShortlist(corpus, run.count), corpus, run, request);
  }

  async score(sides: Sides, pairs: Pairs, control: Control): Promise<Float64Array> {
    const { length } = pairs.texts;
    const { runner, workload } = this.#prepare(sides, length >= FOR_WORKERS.scored);
    const input = { ...pairs, scores: allocate(Float64Array, length, runner.threads > 1) };
    const job = { task: "scorePairs", input, step: scorePairs(input, workload) };
    await runner.run({ ...control, ...job, count: Math.ceil(length / PAIRS_PER_STEP) });
    return input.scores;
  }

  async rank(sides: Sides, request: RankRequest, control: Control): Promise<Leaderboards> {
    const { queries, corpus } = sides;
    const isLarge = queries.length * corpus.length >= FOR_WORKERS.ranked;
    const { runner, workload } = this.#prepare(sides, isLarge);
    const boards = createLeaderboards(queries.length, request, runner.threads > 1);
    if (workload.scorer.relaxation) {
      await rankWithPruning(boards, workload, { ...this.settings, ...control, runner });
    } else {
      const job = { task: "rankCorpus", input: boards, step: rankCorpus(boards, workload) };
      await runner.run({ ...control, ...job, count: boards.scored.length });
    }
    return boards;
  }

  #engineToShortlist({ size }: Corpus, queries: number): Engine {
    const isLarge = queries * Math.min(size, MOST_FELT) >= FOR_WORKERS.shortlisted;
    return { ...this.settings, runner: (isLarge && this.threads?.start()) || singleThread };
  }

  /** Several operations on the same sides prepare the scorer, and brief the workers, once. */
  #prepare(sides: Sides, isLarge: boolean): { runner: Runner; workload: Workload } {
    const scorer = this.threads?.scorer;
    const runner = (isLarge && scorer && this.threads?.start()) || singleThread;
    if (this.#prepared?.sides !== sides) {
      this.#prepared = { sides, workload: prepareWorkload(sides, this.scorer), isBriefed: false };
    }
    if (scorer && runner.threads > 1 && !this.#prepared.isBriefed) {
      const [queries, corpus] = [sides.queries, sides.corpus].map(packTexts);
      runner.broadcast("brief", { queries, corpus, scorer } satisfies Briefing);
      this.#prepared.isBriefed = true;
    }
    return { runner, workload: this.#prepared.workload };
  }
}
