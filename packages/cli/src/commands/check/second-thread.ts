import type { Worker } from "node:worker_threads";
import type { Catalogue } from "@clsts/project";
import { wordTable } from "@clsts/scorers/internal";
import { freezeYoungSpace, limitHeapGrowth } from "../../limit-heap.js";
import { startHelper } from "../../scoring/helper.js";

/** A long corpus gets a helper or a worker, and this keeps room for either. */
export class SecondThread {
  #helper: Worker | undefined;

  /** Comes before any text is read. */
  prepare(catalogues: readonly Catalogue[], { threads }: { threads?: number }): void {
    // Locale files are small and are held whole, so collecting more often would only cost time.
    if (catalogues.some(({ kind }) => kind !== "keyed")) limitHeapGrowth();
    if (!catalogues.some(({ kind }) => kind === "corpus")) return;
    freezeYoungSpace();
    if (threads !== 1) wordTable("shared");
  }

  useHelper(): boolean {
    this.#helper ??= startHelper();
    return this.#helper !== undefined;
  }

  close(): void {
    void this.#helper?.terminate();
  }
}
