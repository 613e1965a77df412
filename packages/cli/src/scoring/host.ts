import type { Hosting } from "@clsts/search/internal";
import { onThreads } from "@clsts/search/node/internal";
import type { ScoringFlags } from "../options/scoring.js";
import { connectionOptions, loadCluster } from "../queue/cluster.js";
import type { QueueFlags } from "../queue/options.js";
import { scorerRequest } from "./scorer.js";

/** Works where the flags say: on this machine's threads, or on a queue. */
export const onChosenHost: Hosting<ScoringFlags & QueueFlags> = async (flags, work) => {
  const scorer = await scorerRequest(flags);
  if (flags.queue === undefined) return onThreads({ scorer, threads: flags.threads }, work);
  const { onQueue } = await loadCluster();
  return onQueue({ ...connectionOptions(flags), scorer, shardSize: flags.shardSize }, work);
};
