import { inputError } from "./input-error.js";

const MEGABYTE = 2 ** 20;
/** The part of V8's limit that is for new objects, and can hold nothing for long. */
const NURSERY_BYTES = 48 * MEGABYTE;
/** V8 collects garbage halfway to its limit, so at this share at least 60% of the heap is alive. */
const FULL_SHARE = 0.8;

interface Runtime {
  process?: {
    versions?: { bun?: string };
    getBuiltinModule?(
      name: "node:v8",
    ): { getHeapStatistics?(): { used_heap_size: number; heap_size_limit: number } } | undefined;
  };
}

/**
 * To call now and then while input piles up in memory, or before a step that takes
 * `comingBytes` at once. A full heap would end the whole process,
 * with no error to catch. A browser does not tell how full it is.
 *
 * @throws `CLSTS_TOO_LARGE`, which calls the input `name`.
 */
export function assertHeapRoom(name: string, comingBytes = 0): void {
  const { process } = globalThis as Runtime;
  // Bun's heap has no fixed limit, and the one that it reports is made up.
  if (process?.versions?.bun) return;
  // Not an import, which bundlers would try to resolve for the browser.
  const heap = process?.getBuiltinModule?.("node:v8")?.getHeapStatistics?.();
  const limit = (heap?.heap_size_limit ?? 0) - NURSERY_BYTES;
  if (!heap || limit <= 0 || heap.used_heap_size + comingBytes < FULL_SHARE * limit) return;
  const megabytes = Math.round(limit / MEGABYTE);
  throw inputError(
    "CLSTS_TOO_LARGE",
    `${name} does not fit in Node's heap of ${megabytes} MB. Split it, or set NODE_OPTIONS=--max-old-space-size=${4 * megabytes}.`,
  );
}
