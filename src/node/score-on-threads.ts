import { mapBatches } from "@clsts/kernels/node/internal";
import { type Batch, type Briefing, openBatches, type ScoredBatch } from "../score-batch.js";

export function scoreOnThreads(
  batches: Iterable<Batch>,
  briefing: Briefing,
  threads: number,
): AsyncIterable<ScoredBatch> {
  const script = new URL("./pairs-worker.js", import.meta.url);
  return mapBatches(batches, { open: openBatches, script, briefing, threads });
}
