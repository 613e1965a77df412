import { inputError } from "@clsts/errors";
import type { Control } from "@clsts/kernels";
import type { EncodedText, Scorer } from "@clsts/scorers";
import {
  type Corpus,
  createLeaderboards,
  createShortlists,
  FREE,
  fetchWhole,
  type Host,
  type Leaderboards,
  layOutTexts,
  type Pairs,
  packTexts,
  type RankRequest,
  type ShortlistRequest,
  type Shortlists,
  type Sides,
  setShortlists,
  updatePostings,
} from "@clsts/search/internal";
import type { Stage, Work } from "./manifest.js";

/** A shard of this many queries takes seconds, so that little is lost with a worker. */
const SHARD_SIZE = 8192;
/** Exact work meets the whole corpus for each query. */
const EXACT_SHARD_SIZE = 512;

/** Has workers do each part of some work, and gives what reads a part's result. */
export type Perform = (
  work: Work<Stage>,
  control: Control,
) => Promise<(part: number) => Promise<unknown>>;

type Range = readonly [first: number, end: number];

/** Cuts each operation into shards of queries, for whatever `perform` hands them to. */
export class QueueHost implements Host {
  constructor(
    readonly scorer: Scorer,
    private readonly perform: Perform,
    private readonly shardSize?: number,
  ) {}

  async shortlist(
    corpus: Corpus,
    queries: readonly EncodedText[],
    request: ShortlistRequest,
    control: Control,
  ): Promise<Shortlists> {
    fetchWhole(corpus);
    updatePostings(corpus);
    const { length } = request;
    const ranges = cut(queries.length, this.shardSize ?? SHARD_SIZE);
    const parts = ranges.map((range) => () => layOutTexts(queries.slice(...range)));
    const read = await this.perform(
      { stage: "shortlist", input: { corpus, request }, parts },
      control,
    );
    const all = createShortlists(queries.length, length);
    for (const [part, [first, end]] of ranges.entries()) {
      const lists = checked(
        await read(part),
        createShortlists(end - first, length),
        ({ counts, passages }) =>
          areBelow(counts, length + 1) && areBelow(passages, corpus.passages.count),
      );
      setShortlists(all, lists, first);
    }
    return all;
  }

  async score(sides: Sides, pairs: Pairs, control: Control): Promise<Float64Array> {
    const { length } = pairs.texts;
    const perQuery = Math.ceil(length / sides.queries.length);
    const ranges = cut(length, (this.shardSize ?? SHARD_SIZE) * perQuery);
    const parts = ranges.map((range) => () => ({
      queries: pairs.queries.subarray(...range),
      texts: pairs.texts.subarray(...range),
    }));
    const read = await this.perform({ stage: "score", input: pack(sides), parts }, control);
    const all = new Float64Array(length);
    for (const [part, [first, end]] of ranges.entries()) {
      all.set(
        checked({ scores: await read(part) }, { scores: all.subarray(first, end) }).scores,
        first,
      );
    }
    return all;
  }

  async rank(sides: Sides, request: RankRequest, control: Control): Promise<Leaderboards> {
    const ranges = cut(sides.queries.length, this.shardSize ?? EXACT_SHARD_SIZE);
    const parts = ranges.map((range) => () => range);
    const read = await this.perform(
      { stage: "rank", input: { ...pack(sides), request }, parts },
      control,
    );
    const all = createLeaderboards(sides.queries.length, request);
    for (const [part, [first, end]] of ranges.entries()) {
      const cells = [first * all.top, end * all.top] as const;
      const own = {
        scores: all.scores.subarray(...cells),
        indices: all.indices.subarray(...cells),
        scored: all.scored.subarray(first, end),
      };
      const boards = checked(await read(part), own, ({ indices }) =>
        areBelow(
          indices.filter((index) => index !== FREE),
          sides.corpus.length,
        ),
      );
      for (const name of ["scores", "indices", "scored"] as const) own[name].set(boards[name]);
    }
    return all;
  }
}

function cut(count: number, size: number): Range[] {
  const length = count && Math.ceil(count / size);
  return Array.from({ length }, (_, part) => [part * size, Math.min(count, (part + 1) * size)]);
}

function pack({ queries, corpus }: Sides) {
  return { queries: packTexts(queries), corpus: packTexts(corpus) };
}

/** A result from another process, if its arrays are of the kinds and lengths of those of `model`. */
function checked<Shape extends object>(
  result: unknown,
  model: Shape,
  isSound?: (result: Shape) => boolean,
): Shape {
  const own: Record<string, ArrayLike<number> | undefined> = Object(result);
  const fits = Object.entries(model).every(
    ([name, cells]) =>
      Object(own[name]) instanceof cells.constructor && own[name]?.length === cells.length,
  );
  if (fits && (isSound?.(result as Shape) ?? true)) return result as Shape;
  const message =
    "A worker's result is not valid. Delete the run's folder, and repeat the command.";
  throw inputError("CLSTS_INVALID_JOB", message);
}

function areBelow(values: Int32Array, end: number): boolean {
  return values.every((value) => value >= 0 && value < end);
}
