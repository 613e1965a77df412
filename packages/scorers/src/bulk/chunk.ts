import { type Address, CHUNKS } from "@clsts/kernels/internal";
import type { Denial, Span } from "../differences/difference.js";
import type { Annotator } from "./annotator.js";
import * as format from "./formats.js";

/** Views of all the arena. */
export interface Memory {
  readonly bytes: Int8Array;
  readonly cells: Int32Array;
  readonly floats: Float64Array;
}

/** Some pairs of texts from two readers, and then what the kernels make of each. */
export class Chunk {
  count = 0;
  readonly #address: Address;

  constructor(
    private readonly memory: Memory,
    readonly index: number,
  ) {
    this.#address = CHUNKS + index * format.CHUNK_BYTES;
  }

  /** A text is 0 if the kernels have not read it. `score` is that of the links, if it is known. */
  add(source: Address, target: Address, score = Number.NaN): void {
    const { cells, floats } = this.memory;
    const slot = this.#slotAt(this.count++);
    cells[(slot >> 2) + format.SOURCE_TEXT] = source;
    cells[(slot >> 2) + format.TARGET_TEXT] = target;
    floats[(slot + format.SCORE_AT) >> 3] = score;
    cells[(this.#address >> 2) + format.PAIR_COUNT] = this.count;
  }

  /** Readies it to be judged. */
  close(ours: Annotator, theirs: Annotator, onlyDenials = false): void {
    const { cells } = this.memory;
    const start = this.#address >> 2;
    cells[start + format.IS_ONE_LANGUAGE] = Number(ours.language === theirs.language);
    cells[start + format.ONLY_DENIALS] = Number(onlyDenials);
    ours.annotate(this.index, 0);
    theirs.annotate(this.index, 1);
  }

  outcomeAt(at: number): number {
    return this.memory.cells[(this.#slotAt(at) >> 2) + format.OUTCOME];
  }

  /** Whether nothing but substitutions lowers its score. */
  isSettledAt(at: number): boolean {
    return this.outcomeAt(at) === format.AGREE && this.#denialCountAt(at) === 0;
  }

  scoreAt(at: number): number {
    return this.memory.floats[(this.#slotAt(at) + format.SCORE_AT) >> 3];
  }

  keptAt(at: number): number {
    return this.memory.floats[((this.#slotAt(at) + format.SCORE_AT) >> 3) + 1];
  }

  /** The mean length of its texts. */
  wordsAt(at: number): number {
    return (this.memory.cells[(this.#slotAt(at) >> 2) + format.COUNTS] >> 16) / 2;
  }

  denialsAt(at: number): Denial[] {
    const denials: Denial[] = [];
    for (let index = 0; index < this.#denialCountAt(at); index++) {
      denials.push(
        this.#denialAt(this.#slotAt(at) + format.DENIALS_AT + index * format.DENIAL_BYTES),
      );
    }
    return denials;
  }

  #denialAt(address: Address): Denial {
    const certainty = this.memory.floats[(address >> 3) + 1];
    const [source, target] = [this.#spanAt(address + 1), this.#spanAt(address + 3)];
    if (this.memory.bytes[address]) return { kind: "opposite", source, target, certainty };
    return source
      ? { kind: "negation", source, certainty }
      : { kind: "negation", target, certainty };
  }

  #spanAt(address: Address): Span | undefined {
    const { bytes } = this.memory;
    return bytes[address] < 0 ? undefined : { first: bytes[address], last: bytes[address + 1] };
  }

  #denialCountAt(at: number): number {
    return this.memory.cells[(this.#slotAt(at) >> 2) + format.COUNTS] & 0xffff;
  }

  #slotAt(at: number): Address {
    return this.#address + format.CHUNK_HEADER_BYTES + at * format.SLOT_BYTES;
  }
}
