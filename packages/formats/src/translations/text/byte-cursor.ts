import { concatenate } from "../../peek.js";
import type { Span } from "../../span.js";

/** Follows a file's bytes by offsets into their text, so that they can be copied as they are. */
export class ByteCursor {
  readonly encoding: string;
  readonly #chunks: Uint8Array[] = [];
  #decoder?: InstanceType<typeof TextDecoder>;
  /** The text's offset at the cursor. A byte-order mark lies before 0. */
  #offset: number;
  /** The cursor, as a chunk and a place in it, and as the number of bytes before it. */
  #chunk = 0;
  #at = 0;
  #passed = 0;

  constructor(encoding: string, isMarked: boolean) {
    this.encoding = encoding;
    this.#offset = isMarked ? -1 : 0;
  }

  /** A second cursor over the same bytes, for one that has not moved. */
  fork(): ByteCursor {
    const twin = new ByteCursor(this.encoding, this.#offset < 0);
    for (const chunk of this.#chunks) twin.add(chunk);
    return twin;
  }

  add(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
  }

  /** Moves past a span of text, but never back. Returns its place in what `take` will give. */
  rangeOf({ start, end }: Span): Span {
    return { start: this.#advance(start), end: this.#advance(end) };
  }

  /** Hands over the bytes before the cursor, and forgets them. */
  take(): Uint8Array {
    const taken = this.#chunks.splice(0, this.#chunk);
    if (this.#at > 0) {
      taken.push(this.#chunks[0].subarray(0, this.#at));
      this.#chunks[0] = this.#chunks[0].subarray(this.#at);
    }
    this.#chunk = this.#at = this.#passed = 0;
    return taken.length === 1 ? taken[0] : concatenate(taken);
  }

  takeRest(): Uint8Array {
    this.#chunk = this.#chunks.length;
    this.#at = 0;
    return this.take();
  }

  #advance(offset: number): number {
    while (this.#chunk < this.#chunks.length) {
      const bytes = this.#chunks[this.#chunk];
      const end =
        this.encoding === "utf-8" ? this.#passUtf8(bytes, offset) : this.#passAny(bytes, offset);
      this.#passed += end - this.#at;
      this.#at = end;
      if (end < bytes.length) break;
      this.#chunk++;
      this.#at = 0;
    }
    return this.#passed;
  }

  #passUtf8(bytes: Uint8Array, goal: number): number {
    let offset = this.#offset;
    let at = this.#at;
    for (; at < bytes.length; at++) {
      const continuesCharacter = (bytes[at] & 0xc0) === 0x80;
      if (continuesCharacter) continue;
      if (offset >= goal) break;
      offset += bytes[at] >= 0xf0 ? 2 : 1;
    }
    this.#offset = offset;
    return at;
  }

  /** There is no encoder for Shift JIS and its like, so the bytes are counted by decoding them. */
  #passAny(bytes: Uint8Array, goal: number): number {
    this.#decoder ??= new TextDecoder(this.encoding, { ignoreBOM: true });
    let at = this.#at;
    while (at < bytes.length && this.#offset < goal) {
      // A byte completes at most two code units, so this cannot overshoot.
      const end = Math.min(bytes.length, at + Math.ceil((goal - this.#offset) / 2));
      this.#offset += this.#decoder.decode(bytes.subarray(at, end), { stream: true }).length;
      at = end;
    }
    return at;
  }
}

/** Bytes less some ranges. These come in order and may overlap. */
export function cutOut(bytes: Uint8Array, ranges: Span[]): Uint8Array {
  const kept: Uint8Array[] = [];
  let resume = 0;
  for (const { start, end } of ranges) {
    kept.push(bytes.subarray(resume, start));
    resume = Math.max(resume, end);
  }
  return concatenate([...kept, bytes.subarray(resume)]);
}
