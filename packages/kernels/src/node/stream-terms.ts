// A worker that scores pairs starts cold: it has its own words to look up and its own code to
// optimise, which is over a second's work.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Hiring } from "./map-batches.js";

/** About 15,000 pairs of sentences, which are done before a worker has paid for its start. */
const LONG_FILE_BYTES = 3_000_000;

/** V8 optimises on a thread of its own. On two cores a worker takes that one's, and pays much later. */
const ON_TWO_CORES = { longFileBytes: 8_000_000, millisecondsAlone: 4000 };

/**
 * How threads share a stream of pairs, which has no `file` on standard input. Unless threads are asked
 * for, it takes two where that is quicker, and lets its worker go early enough to stay under 300 MB.
 */
export function streamTerms(
  file: string | undefined,
  threads?: number,
  cores = availableParallelism(),
): Hiring {
  const bytes = (file && statSync(file, { throwIfNoEntry: false })?.size) || 0;
  if (threads !== undefined) return { threads, isLong: bytes > LONG_FILE_BYTES };
  const { longFileBytes = LONG_FILE_BYTES, millisecondsAlone } = cores === 2 ? ON_TWO_CORES : {};
  return {
    threads: Math.min(2, cores),
    isLong: bytes > longFileBytes,
    millisecondsAlone,
    isOptional: true,
    memoryLimit: 284_000_000,
  };
}
