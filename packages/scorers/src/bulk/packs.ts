import { type Address, PACKS, type TableViews } from "@clsts/kernels/internal";
import type { Word } from "../encoder.js";
import { bytesOfPack, type PackParts, writePack } from "./write-pack.js";

/** A pack whose words the kernels can look up. */
export interface PackSource {
  readonly parts: PackParts;
  readonly space: string;
  readonly unknownRank: number;
  /** `vector` is the word's own, where it has been worked out. It is only lent. */
  wordOf(form: string, vector?: Float32Array): Word;
}

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** The packs in the word table's arena, and what the entries that kernels made from them stand for. */
export class Packs {
  readonly #sources = new Map<Address, PackSource>();
  readonly #bytes: Uint8Array;
  readonly #origins: Int32Array;
  #end: Address = PACKS;

  constructor({ origins }: TableViews) {
    this.#bytes = new Uint8Array(origins.buffer);
    this.#origins = origins;
  }

  /** Copies a pack in. The address is 0 if there is no room. */
  add(source: PackSource): Address {
    const address = this.#end;
    const end = address + bytesOfPack(source.parts);
    if (end > this.#bytes.length) return 0;
    writePack(this.#bytes.buffer, address, source.parts);
    this.#sources.set(address, source);
    this.#end = end;
    return address;
  }

  clear(): void {
    this.#sources.clear();
    this.#end = PACKS;
  }

  sourceOf(entry: number): PackSource {
    return this.#sources.get(this.#origins[4 * entry + 2]) as PackSource;
  }

  /** Its row in its pack, or -1. */
  rowOf(entry: number): number {
    return this.#origins[4 * entry + 3];
  }

  rankOf(entry: number): number {
    const row = this.rowOf(entry);
    return row >= 0 ? row : this.sourceOf(entry).unknownRank;
  }

  formOf(entry: number): string {
    const origins = this.#origins;
    return utf8.decode(this.#bytes.subarray(origins[4 * entry], origins[4 * entry + 1]));
  }
}
