// A worker that scores pairs starts cold: it has its own words to look up and its own code to
// optimise, which is over a second's work.
import { availableParallelism } from "node:os";
import { type Hiring, streamLimits } from "@clsts/kernels/node/internal";

/** About 15,000 pairs of sentences, which are done before a worker has paid for its start. */
const LONG_FILE_BYTES = 3_000_000;

/** V8 optimises on a thread of its own. On two cores a worker competes with that, and pays much later. */
const ON_TWO_CORES = { longFileBytes: 8_000_000, millisecondsAlone: 4000 };

/** When a stream of pairs starts its workers. `bytes` is 0 for a pipe. */
export function hiringFor(bytes: number, threads?: number, cores = availableParallelism()): Hiring {
  const { longFileBytes = LONG_FILE_BYTES, millisecondsAlone } =
    cores === 2 && threads === undefined ? ON_TWO_CORES : {};
  return { ...streamLimits(threads), isLong: bytes > longFileBytes, millisecondsAlone };
}
