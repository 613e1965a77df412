import type { Worker } from "node:worker_threads";
import type { Catalogue } from "@clsts/project";
import { wordTable } from "@clsts/scorers/internal";
import { freezeYoungSpace, limitHeapGrowth, limitYoungSpace } from "../../limit-heap.js";
import { startHelper } from "../../scoring/helper.js";

/** With no worker, there is memory for a young space that a window's objects do not outlive. */
const YOUNG_MEGABYTES = 16;

/** A long corpus gets a helper or a worker, and this keeps room for either. */
export class SecondThread {
  #helper: Worker | undefined;
  #holdYoungSpace: (() => void) | undefined;

  /** Comes before any text is read. */
  prepare(catalogues: readonly Catalogue[], { threads }: { threads?: number }): void {
    // Locale files are small and are held whole, so collecting more often would only cost time.
    if (catalogues.some(({ kind }) => kind !== "keyed")) limitHeapGrowth();
    if (threads === 1 || !catalogues.some(({ kind }) => kind === "corpus")) return;
    wordTable("shared");
    freezeYoungSpace();
  }

  useHelper(): boolean {
    this.#helper ??= startHelper();
    if (this.#helper) this.#holdYoungSpace ??= limitYoungSpace(YOUNG_MEGABYTES);
    return this.#helper !== undefined;
  }

  /** To be called between blocks. */
  holdMemory(): void {
    this.#holdYoungSpace?.();
  }

  close(): void {
    void this.#helper?.terminate();
  }
}
