import type { Address } from "@clsts/kernels/internal";
import type { Encoder } from "../encoder.js";
import { wordReaderOf } from "../encoders/lookup.js";
import type { Lister } from "../encoders/word-reader.js";
import { type Bulk, openBulk } from "./bulk.js";
import type { Chunk } from "./chunk.js";
import { type Job, LONGEST_TEXT } from "./chunk-queue.js";
import { UNDECIDED } from "./formats.js";
import { weighingAt } from "./judge.js";

export interface QueuedScores {
  /** Those of `meaning`. A pair that is left to the scorer itself has NaN. */
  readonly scores: Float64Array;
  /** For each pair that has a score, its source's and then its target's. */
  readonly coverages: Float64Array;
}

type Choice = (at: number) => boolean;

/** Scores pairs of strings by `meaning`, with no object for a text. */
export class PairQueue {
  /** There is none without the kernels, or for encoders that they do not serve. */
  static open(from: Encoder, to: Encoder): PairQueue | undefined {
    const [bulk, ours, theirs] = [openBulk(), wordReaderOf(from), wordReaderOf(to)];
    return bulk && ours && theirs && new PairQueue(bulk, [ours, theirs]);
  }

  private constructor(
    private readonly bulk: Bulk,
    private readonly readers: Job["readers"],
  ) {}

  /** Starts on those of some pairs that are wanted, and gives what finishes them. */
  add(
    sources: readonly string[],
    targets: readonly string[],
    isWanted: Choice = () => true,
  ): () => QueuedScores {
    const scoring = new Scoring(this.bulk, this.readers, sources, targets, isWanted);
    const finish = this.bulk.queue.add(scoring);
    return () => {
      finish();
      return scoring;
    };
  }
}

class Scoring implements Job, QueuedScores {
  readonly onlyDenials = false;
  readonly count: number;
  readonly scores: Float64Array;
  readonly coverages: Float64Array;

  constructor(
    private readonly bulk: Bulk,
    readonly readers: Job["readers"],
    private readonly sources: readonly string[],
    private readonly targets: readonly string[],
    private readonly isWanted: Choice,
  ) {
    this.count = sources.length;
    this.scores = new Float64Array(this.count).fill(Number.NaN);
    this.coverages = new Float64Array(2 * this.count);
  }

  put(at: number, chunk: Chunk, ours: Lister, theirs: Lister): void {
    const source = this.isWanted(at) ? this.#read(ours, this.sources[at], 2 * at) : 0;
    chunk.add(source, source && this.#read(theirs, this.targets[at], 2 * at + 1));
  }

  take(at: number, chunk: Chunk, slot: number): void {
    if (chunk.isSettledAt(slot)) this.scores[at] = chunk.scoreAt(slot) * chunk.keptAt(slot);
    else if (chunk.outcomeAt(slot) !== UNDECIDED) {
      const [ours, theirs] = this.readers;
      const [source, target] = [ours.read(this.sources[at]), theirs.read(this.targets[at])];
      const { score, kept } = weighingAt(chunk, slot, source, target);
      this.scores[at] = score * kept;
    }
  }

  #read(lister: Lister, text: string, cell: number): Address {
    const { texts } = this.bulk;
    const address = text.length > LONGEST_TEXT ? 0 : texts.addressOf(lister.read(text));
    if (address) this.coverages[cell] = texts.knownCountAt(address) / texts.countAt(address);
    return address;
  }
}
