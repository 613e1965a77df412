// It imports nothing, so that a helper thread loads no more than this. The waiting is not left to
// WebAssembly, where wake-ups get lost on Node 20.

/** The ring has this many chunks. */
export const QUEUED_CHUNKS = 64;

// How many chunks have been published and claimed, each on its own cache line. Then each one's state.
const PUBLISHED = 0;
const CLAIMED = 16;
const STATES = 32;
const [WAITING, JUDGED, FAILED] = [0, 1, 2];

/** Chunks are judged in turn by whichever thread is free: the one that fills them, or its helper. */
export class Turns {
  /** The chunks before this one are known to be done with. */
  #finished = 0;

  /** `judge` takes a chunk's place in the ring. A helper gives the `cells` of the first thread's. */
  constructor(
    private readonly judge: (index: number) => void,
    readonly cells: Int32Array = new Int32Array(STATES + QUEUED_CHUNKS),
  ) {}

  static shared(judge: (index: number) => void): Turns {
    return new Turns(judge, new Int32Array(new SharedArrayBuffer(4 * (STATES + QUEUED_CHUNKS))));
  }

  /** The turn of the next chunk to be published. */
  get next(): number {
    return this.cells[PUBLISHED];
  }

  publish(): void {
    const { cells, next } = this;
    cells[STATES + (next % QUEUED_CHUNKS)] = WAITING;
    Atomics.store(cells, PUBLISHED, next + 1);
    Atomics.notify(cells, PUBLISHED);
  }

  /** Returns when the chunks before `end` are judged. With all of them, no other thread is at work. */
  finish(end = this.next): void {
    const { cells } = this;
    for (; this.#finished < end; this.#finished++) {
      const state = STATES + (this.#finished % QUEUED_CHUNKS);
      while (Atomics.load(cells, state) === WAITING) {
        if (!this.#take()) Atomics.wait(cells, state, WAITING);
      }
      // Whatever the helper threw is thrown here too, if it was no accident.
      if (cells[state] === FAILED) this.judge(state - STATES);
    }
  }

  /** For the helper. */
  help(): never {
    const { cells } = this;
    for (;;) if (!this.#take()) Atomics.wait(cells, PUBLISHED, Atomics.load(cells, CLAIMED));
  }

  /** Judges the next chunk, and says whether one was waiting. */
  #take(): boolean {
    const { cells } = this;
    const turn = Atomics.load(cells, CLAIMED);
    if (turn === Atomics.load(cells, PUBLISHED)) return false;
    if (Atomics.compareExchange(cells, CLAIMED, turn, turn + 1) !== turn) return true;
    const index = turn % QUEUED_CHUNKS;
    let state = FAILED;
    try {
      this.judge(index);
      state = JUDGED;
    } finally {
      Atomics.store(cells, STATES + index, state);
      Atomics.notify(cells, STATES + index);
    }
    return true;
  }
}

export interface HelperBriefing {
  /** The bulk kernels, and what they are given. */
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly room: number;
  readonly cells: Int32Array;
}

/** The body of a helper thread. */
export function help({ module, memory, room, cells }: HelperBriefing): never {
  const env = { memory, room, exp: Math.exp, log: Math.log };
  const { judgeChunk } = new WebAssembly.Instance(module, { env }).exports;
  return new Turns(judgeChunk as (index: number) => void, cells).help();
}
