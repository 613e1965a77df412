import type { NumberedEntry } from "./entries.js";
import type { Segment } from "./segment.js";
import { stringAt } from "./string-list.js";

type Part = Pick<Segment, "texts" | "ids" | "lines">;

/** The texts of all an index's segments. Each is decoded when it is asked for. */
export class StoredTexts {
  readonly #parts: Part[];
  /** The index of each part's first text, and then the number of texts. */
  readonly #starts = [0];

  constructor(segments: readonly Part[]) {
    // Keeping a whole segment would keep its vectors, which are most of the file.
    this.#parts = segments.map(({ texts, ids, lines }) => ({ texts, ids, lines }));
    for (const { lines } of segments) this.#starts.push(this.count + lines.length);
  }

  get count(): number {
    return this.#starts[this.#starts.length - 1];
  }

  get hasIds(): boolean {
    return this.#parts.some(({ ids }) => ids.bytes.length > 0);
  }

  at(index: number): NumberedEntry {
    const part = this.#partOf(index);
    const { texts, ids, lines } = this.#parts[part];
    const at = index - this.#starts[part];
    const id = stringAt(ids, at);
    return { ...(id && { id }), line: lines[at], text: stringAt(texts, at) };
  }

  *entries(): Generator<NumberedEntry> {
    for (let index = 0; index < this.count; index++) yield this.at(index);
  }

  /** The texts from `first` up to `end`. */
  slice(first: number, end: number): string[] {
    return Array.from({ length: end - first }, (_, at) => this.at(first + at).text);
  }

  #partOf(index: number): number {
    let [low, high] = [0, this.#parts.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (index < this.#starts[middle + 1]) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
