// Kernels that pay only for many texts, and give the results of the plain code to the bit. Neither
// `compare` nor `createEncoder` imports this folder, so a page that scores a pair does without it.
import { type BulkKernels, openBulkKernels } from "@clsts/kernels/internal";
import { wordTable } from "../table/word-table.js";
import { Packs } from "./packs.js";

export interface Bulk {
  readonly kernels: BulkKernels;
  readonly packs: Packs;
}

/** Adds them to this thread's word table, which links its pairs by them from now on. They need WebAssembly. */
export function openBulk(): Bulk | undefined {
  const table = wordTable();
  const { memory, views } = table;
  if ("buffer" in memory)
    table.bulk ??= { kernels: openBulkKernels(memory), packs: new Packs(views) };
  return table.bulk;
}
