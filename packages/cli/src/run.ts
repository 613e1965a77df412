import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { main } from "./main.js";

export { main };

/** Well above the 8 MB of old objects under which V8 does not mark incrementally. */
const SMALL_HEAP_BYTES = 32 * 2 ** 20;
/** Node 20 and 22 hang in the test of this, and 24 does not. */
const FIRST_MENDED_NODE = 24;

/** Runs the process's own command line, and lets the process end with its status. */
export async function run(): Promise<void> {
  process.exitCode = await main(process.argv.slice(2));
  avoidDeadlockAtExit();
}

/**
 * On exit, Node waits for V8's compiler threads, while one of them may wait for Node to collect
 * garbage (https://github.com/nodejs/node/issues/54918). That takes large buffers beside a small
 * heap, which is just what two packs are. Where marking can start, the thread need not wait.
 */
function avoidDeadlockAtExit(): void {
  if (Number.parseInt(process.versions.node, 10) >= FIRST_MENDED_NODE) return;
  if (getHeapStatistics().used_heap_size > SMALL_HEAP_BYTES) return;
  setFlagsFromString("--stress-incremental-marking");
  // A task to mark or to scavenge would now start two full collections: a sixth of a short run.
  setFlagsFromString("--no-incremental-marking-task");
  setFlagsFromString("--minor-gc-task-trigger=100");
}
