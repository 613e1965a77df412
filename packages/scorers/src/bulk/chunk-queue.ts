import { SHIPPED_DIMENSIONS } from "../constants.js";
import type { Lister, WordReader } from "../encoders/word-reader.js";
import { wordTable } from "../table/word-table.js";
import type { Bulk } from "./bulk.js";
import { Chunk } from "./chunk.js";
import { CHUNK_PAIRS } from "./formats.js";
import { QUEUED_CHUNKS } from "./turns.js";

/** No sentence is longer, and two of these always fit in an empty store. */
export const LONGEST_TEXT = 8192;
/** A unit of UTF-16 takes up to three. */
const PAIR_BYTES = 2 * 3 * LONGEST_TEXT;

/** Some pairs of texts for the kernels to judge. Pairs that they cannot read are neither put nor taken. */
export interface Job {
  readonly readers: readonly [ours: WordReader, theirs: WordReader];
  readonly count: number;
  readonly onlyDenials: boolean;
  /** Adds a pair to the chunk. It may read two texts of up to `LONGEST_TEXT`. */
  put(at: number, chunk: Chunk, ours: Lister, theirs: Lister): void;
  /** Is shown the slot that has a pair's outcome. */
  take(at: number, chunk: Chunk, slot: number): void;
}

/** A chunk that holds a job's pairs from `first` on. */
interface Part {
  readonly job: Job;
  readonly first: number;
  readonly chunk: Chunk;
  readonly turn: number;
}

/** This thread reads pairs, and the kernels judge them: on a helper thread if there is one, while this one goes on. */
export class ChunkQueue {
  readonly #table = wordTable();
  readonly #parts: Part[] = [];

  constructor(private readonly bulk: Bulk) {}

  /** Starts on a job, and gives what finishes it. */
  add(job: Job): () => void {
    for (let first = 0; first < job.count; ) {
      if (this.#parts.length === QUEUED_CHUNKS) this.#collect();
      first += this.#publish(job, first);
    }
    const end = this.bulk.turns.next;
    return () => {
      while (this.#parts.length > 0 && this.#parts[0].turn < end) this.#collect();
    };
  }

  /** Fills a chunk from `first` on, and returns how many pairs that has dealt with. */
  #publish(job: Job, first: number): number {
    const { bulk } = this;
    this.#table.makeRoom();
    bulk.roomForText(PAIR_BYTES);
    const [ours, theirs] = [job.readers[0].openLister(), job.readers[1].openLister()];
    if (!ours?.annotator || !theirs?.annotator) return job.count - first;
    this.#table.holdDimensions(SHIPPED_DIMENSIONS);
    const turn = bulk.turns.next;
    const chunk = new Chunk(bulk.judge.memory, turn % QUEUED_CHUNKS);
    const end = Math.min(job.count, first + CHUNK_PAIRS);
    for (let at = first; at < end; at++) {
      job.put(at, chunk, ours, theirs);
      if (this.#table.isFull || !bulk.texts.hasRoomFor(PAIR_BYTES)) break;
    }
    chunk.close(ours.annotator, theirs.annotator, job.onlyDenials);
    bulk.turns.publish();
    this.#parts.push({ job, first, chunk, turn });
    return chunk.count;
  }

  #collect(): void {
    const { job, first, chunk, turn } = this.#parts.shift() as Part;
    this.bulk.turns.finish(turn + 1);
    for (let slot = 0; slot < chunk.count; slot++) job.take(first + slot, chunk, slot);
  }
}
