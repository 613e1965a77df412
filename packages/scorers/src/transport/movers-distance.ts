import { openTransportKernels, type TransportKernels } from "@clsts/kernels/internal";
import { bagKnown } from "../bulk/known-pair.js";
import type { EncodedText } from "../encoder.js";
import { wordTable } from "../table/word-table.js";

let kernels: TransportKernels | undefined;

/** Word Mover's Distance in WebAssembly. It is NaN without that, and unless both are sentences of unit vectors. */
export function moversDistance(ours: EncodedText, theirs: EncodedText): number {
  const table = wordTable();
  const { memory, views } = table;
  if (!("buffer" in memory) || !bagKnown(ours, theirs)) return Number.NaN;
  kernels ??= openTransportKernels(memory);
  const { bags, bagProducts: costs, vectors, solver } = views;
  const [source, target] = [bags[0], bags[1]];
  const [rows, columns] = [source.counts[1], target.counts[1]];
  const words = [
    vectors.byteOffset,
    table.depth,
    source.entries,
    rows,
    target.entries,
    columns,
  ] as const;
  table.kernels.memberProducts(costs, ...words);
  kernels.toDistances(costs, ...words);
  return kernels.transport(solver.byteOffset, costs, source.repeats, rows, target.repeats, columns);
}
