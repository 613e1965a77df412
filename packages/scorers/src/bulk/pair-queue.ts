import type { Address } from "@clsts/kernels/internal";
import type { Encoder } from "../encoder.js";
import { wordReaderOf } from "../encoders/lookup.js";
import type { Lister, WordReader } from "../encoders/word-reader.js";
import { wordTable } from "../table/word-table.js";
import { type Bulk, openBulk } from "./bulk.js";
import { Chunk } from "./chunk.js";
import { CHUNK_PAIRS, UNDECIDED } from "./formats.js";
import { weighingAt } from "./judge.js";
import { QUEUED_CHUNKS } from "./turns.js";

/** No sentence is longer, and two of these always fit in an empty store. */
const LONGEST_TEXT = 8192;
/** A unit of UTF-16 takes up to three. */
const PAIR_BYTES = 2 * 3 * LONGEST_TEXT;

export interface QueuedScores {
  /** Those of `meaning`. A pair that is left to the scorer itself has NaN. */
  readonly scores: Float64Array;
  /** For each pair that has a score, its source's and then its target's. */
  readonly coverages: Float64Array;
}

interface Batch extends QueuedScores {
  readonly sources: readonly string[];
  readonly targets: readonly string[];
}

/** A chunk that holds a batch's pairs from `first` on. */
interface Part {
  readonly batch: Batch;
  readonly first: number;
  readonly chunk: Chunk;
  readonly turn: number;
}

/**
 * Scores pairs of strings by `meaning`, with no object for a text. This thread reads them, and the
 * kernels judge them: on a helper thread if there is one, while this one goes on to the next.
 */
export class PairQueue {
  readonly #table = wordTable();
  readonly #parts: Part[] = [];

  /** There is none without the kernels, or for encoders that they do not serve. A thread has one at a time. */
  static open(from: Encoder, to: Encoder): PairQueue | undefined {
    const [bulk, ours, theirs] = [openBulk(), wordReaderOf(from), wordReaderOf(to)];
    return bulk && ours && theirs && new PairQueue(bulk, ours, theirs);
  }

  private constructor(
    private readonly bulk: Bulk,
    private readonly ours: WordReader,
    private readonly theirs: WordReader,
  ) {}

  /** Starts on some pairs, and gives what finishes them. */
  add(sources: readonly string[], targets: readonly string[]): () => QueuedScores {
    const scores = new Float64Array(sources.length).fill(Number.NaN);
    const batch = { sources, targets, scores, coverages: new Float64Array(2 * sources.length) };
    for (let first = 0; first < sources.length; ) {
      if (this.#parts.length === QUEUED_CHUNKS) this.#collect();
      first += this.#publish(batch, first);
    }
    const end = this.bulk.turns.next;
    return () => {
      while (this.#parts.length > 0 && this.#parts[0].turn < end) this.#collect();
      return batch;
    };
  }

  /** Fills a chunk from `first` on, and returns how many pairs that has dealt with. */
  #publish(batch: Batch, first: number): number {
    const { bulk } = this;
    const { sources, targets, coverages } = batch;
    this.#table.makeRoom();
    bulk.roomForText(PAIR_BYTES);
    const [ours, theirs] = [this.ours.openLister(), this.theirs.openLister()];
    if (!ours?.annotator || !theirs?.annotator) return sources.length - first;
    const turn = bulk.turns.next;
    const chunk = new Chunk(bulk.judge.memory, turn % QUEUED_CHUNKS);
    const end = Math.min(sources.length, first + CHUNK_PAIRS);
    for (let at = first; at < end; at++) {
      const source = this.#read(ours, sources[at], coverages, 2 * at);
      chunk.add(source, source && this.#read(theirs, targets[at], coverages, 2 * at + 1));
      if (this.#table.isFull || !bulk.texts.hasRoomFor(PAIR_BYTES)) break;
    }
    chunk.close(ours.annotator, theirs.annotator);
    bulk.turns.publish();
    this.#parts.push({ batch, first, chunk, turn });
    return chunk.count;
  }

  #read(lister: Lister, text: string, coverages: Float64Array, at: number): Address {
    const { texts } = this.bulk;
    const address = text.length > LONGEST_TEXT ? 0 : texts.addressOf(lister.read(text));
    if (address) coverages[at] = texts.knownCountAt(address) / texts.countAt(address);
    return address;
  }

  #collect(): void {
    const { batch, first, chunk, turn } = this.#parts.shift() as Part;
    const { sources, targets, scores } = batch;
    this.bulk.turns.finish(turn + 1);
    for (let at = 0; at < chunk.count; at++) {
      if (chunk.isSettledAt(at)) scores[first + at] = chunk.scoreAt(at) * chunk.keptAt(at);
      else if (chunk.outcomeAt(at) !== UNDECIDED) {
        const source = this.ours.read(sources[first + at]);
        const { score, kept } = weighingAt(
          chunk,
          at,
          source,
          this.theirs.read(targets[first + at]),
        );
        scores[first + at] = score * kept;
      }
    }
  }
}
