import type { Worker } from "node:worker_threads";
import { startWorker } from "@clsts/kernels/node/internal";
import { helperBriefing } from "@clsts/scorers/internal";

/**
 * Starts a thread that runs the kernels of this one's queue of pairs. The queue waits only for a chunk
 * that the helper has in hand, so it does without one that cannot start. For the same reason, it must
 * not be used while its helper is being terminated.
 */
export function startHelper(): Worker | undefined {
  const briefing = helperBriefing();
  try {
    return (
      briefing && startWorker(new URL("./judge-worker.js", import.meta.url), briefing, () => {})
    );
  } catch {
    // Node's permission model refuses threads, and so may the system.
    return undefined;
  }
}
