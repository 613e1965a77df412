import type { Source } from "@clsts/formats";
import { invalidVectors } from "../errors.js";

/**
 * A window on a stream of bytes. Parsers work on `bytes` from `position` without waiting, and call
 * `fill` only when they run out. Filling replaces both, and invalidates earlier views.
 */
export class ByteReader {
  readonly name: string;
  bytes = new Uint8Array(0);
  position = 0;
  #store = new Uint8Array(0);
  readonly #chunks: AsyncGenerator<Uint8Array>;

  constructor({ name, bytes }: Source, signal?: AbortSignal) {
    this.name = name;
    this.#chunks = (async function* () {
      for await (const chunk of bytes) {
        signal?.throwIfAborted();
        yield chunk;
      }
    })();
  }

  get available(): number {
    return this.bytes.length - this.position;
  }

  /** Makes `count` bytes available. False if the stream ends first. */
  async fill(count: number): Promise<boolean> {
    while (this.available < count) {
      const next = await this.#chunks.next();
      if (next.done) return false;
      this.#append(next.value);
    }
    return true;
  }

  /** The next `count` bytes, or as many as there are, without consuming them. */
  async peek(count: number): Promise<Uint8Array> {
    await this.fill(count);
    return this.bytes.subarray(this.position, this.position + count);
  }

  /** Consumes `count` bytes, which the error for a stream that ends first calls `part`. */
  async take(count: number, part: string): Promise<Uint8Array> {
    if (!(await this.fill(count))) throw this.truncated(part);
    this.position += count;
    return this.bytes.subarray(this.position - count, this.position);
  }

  /** How far ahead the next `byte` is, or -1 if the stream ends or `most` bytes pass without one. */
  async distanceTo(byte: number, most: number): Promise<number> {
    for (let searched = 0; searched <= most && (await this.fill(searched + 1)); ) {
      const index = this.bytes.indexOf(byte, this.position + searched);
      if (index >= 0) return index - this.position <= most ? index - this.position : -1;
      searched = this.available;
    }
    return -1;
  }

  /** Consumes the rest of the stream. */
  async *rest(): AsyncGenerator<Uint8Array> {
    yield this.bytes.subarray(this.position);
    this.position = this.bytes.length;
    yield* this.#chunks;
  }

  truncated(part: string): Error {
    return invalidVectors(this.name, `is truncated: it ends in ${part}. Copy or download it again`);
  }

  async close(): Promise<void> {
    await this.#chunks.return(undefined);
  }

  #append(chunk: Uint8Array): void {
    const kept = this.available;
    const length = kept + chunk.length;
    if (length > this.#store.length) {
      this.#store = new Uint8Array(2 * length);
      this.#store.set(this.bytes.subarray(this.position));
    } else if (this.position > 0) {
      this.#store.copyWithin(0, this.position, this.bytes.length);
    }
    this.#store.set(chunk, kept);
    this.bytes = this.#store.subarray(0, length);
    this.position = 0;
  }
}
