import { VectorTable } from "../vector-table.js";
import { checkDimensions, checkLimit, checkSize } from "./limits.js";
import type { ReadVectorsOptions } from "./options.js";
import { RowStore } from "./row-store.js";

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const OMISSIONS = {
  undecodable: "whose word is cut in mid-character or was not saved as UTF-8",
  repeated: "whose word came earlier",
  infinite: "with a value that is not finite",
};

/** A word's spelling, or undefined if its bytes are not UTF-8. */
export function decodeWord(bytes: Uint8Array): string | undefined {
  try {
    return UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** What all formats share: the limit, the filter, and counted warnings for unusable rows. */
export class TableBuilder {
  readonly #name: string;
  readonly #options: ReadVectorsOptions;
  readonly #limit: number;
  readonly #claimedRows: number | undefined;
  readonly #words = new Set<string>();
  readonly #store: RowStore;
  readonly #omitted = new Map<keyof typeof OMISSIONS, { count: number; first: string }>();
  #rowsSeen = 0;

  /** `shape.rows` is what the file's header claims, if it has one. */
  constructor(
    name: string,
    shape: { rows?: number; dimensions: number },
    options: ReadVectorsOptions,
  ) {
    this.#name = name;
    this.#options = options;
    this.#limit = checkLimit(options.limit);
    this.#claimedRows = shape.rows;
    checkDimensions(name, shape.dimensions);
    if (!options.filter) checkSize(name, Math.min(shape.rows ?? 0, this.#limit), shape.dimensions);
    this.#store = new RowStore(shape.dimensions);
  }

  get isFull(): boolean {
    return this.#words.size >= this.#limit;
  }

  /** Offers the file's next row, and tells whether it was kept. `vector` is copied. */
  add(word: string | undefined, vector: Float32Array): boolean {
    this.#rowsSeen++;
    if (word === undefined) return this.#omit("undecodable", `row ${this.#rowsSeen}`);
    if (this.isFull || this.#options.filter?.(word) === false) return false;
    if (this.#words.has(word)) return this.#omit("repeated", JSON.stringify(word));
    if (!allFinite(vector)) return this.#omit("infinite", JSON.stringify(word));
    checkSize(this.#name, this.#words.size + 1, vector.length);
    this.#words.add(word);
    this.#store.push(vector);
    return true;
  }

  finish(): VectorTable {
    const warn = (problem: string) => this.#options.onWarning?.(`${this.#name} ${problem}.`);
    const [claimed, seen] = [this.#claimedRows, this.#rowsSeen];
    if (claimed !== undefined && claimed !== seen && !this.isFull) {
      warn(`has ${countRows(seen)}, but its header says ${claimed}. Check that it is complete`);
    }
    for (const [reason, { count, first }] of this.#omitted) {
      warn(describeOmission(reason, count, first));
    }
    return new VectorTable([...this.#words], this.#store.finish());
  }

  #omit(reason: keyof typeof OMISSIONS, example: string): false {
    const { count, first } = this.#omitted.get(reason) ?? { count: 0, first: example };
    this.#omitted.set(reason, { count: count + 1, first });
    return false;
  }
}

/** Continues a sentence that starts with the file's name. */
export function describeOmission(
  reason: keyof typeof OMISSIONS,
  count: number,
  first: string,
): string {
  return `has ${countRows(count)} ${OMISSIONS[reason]}, left out. The first is ${first}`;
}

function countRows(count: number): string {
  return count === 1 ? "1 row" : `${count} rows`;
}

export function allFinite(values: Float32Array): boolean {
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) return false;
  }
  return true;
}
