import { openTransportKernels, type TransportKernels } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { knownPair } from "../pairing/known-pair.js";

let kernels: TransportKernels | undefined;

/** Word Mover's Distance in WebAssembly. It is NaN without that, and unless both are sentences of unit vectors. */
export function moversDistance(ours: EncodedText, theirs: EncodedText): number {
  const pair = knownPair();
  const { source, target, arena } = pair;
  const { memory, views } = arena.table;
  if (!("buffer" in memory) || !pair.load(ours, theirs)) return Number.NaN;
  kernels ??= openTransportKernels(memory);
  const costs = views.products.byteOffset;
  kernels.toDistances(
    costs,
    views.vectors.byteOffset,
    arena.table.depth,
    views.source.byteOffset,
    source.distinct,
    views.target.byteOffset,
    target.distinct,
  );
  return kernels.transport(
    views.solver.byteOffset,
    costs,
    source.repeats.byteOffset,
    source.distinct,
    target.repeats.byteOffset,
    target.distinct,
  );
}
