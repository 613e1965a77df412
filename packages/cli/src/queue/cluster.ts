// From the flags to @clsts/cluster, which is loaded only when a queue is used.
import type { ClusterOptions } from "@clsts/cluster";
import type { Encoder } from "@clsts/scorers";
import { codeOf, inputError } from "../errors.js";
import type { ScoringFlags } from "../options/scoring.js";
import { inform, warn } from "../output/messages.js";
import { scorerRequest } from "../scoring/scorer.js";
import type { QueueFlags } from "./options.js";

export async function loadCluster() {
  try {
    return await import("@clsts/cluster");
  } catch (error) {
    const [, missing] = /'(bullmq|@clsts\/cluster)'/.exec(String(error)) ?? [];
    if (!missing || !codeOf(error).endsWith("MODULE_NOT_FOUND")) throw error;
    const command = `npm install ${missing === "bullmq" ? "bullmq@5" : missing}`;
    const message = `A queue needs ${missing}, which is optional. Install it beside clsts: ${command}`;
    throw inputError("CLSTS_MISSING_DEPENDENCY", message);
  }
}

export function connectionOptions({ queue = "", shared = "" }: QueueFlags) {
  const password = process.env.CLSTS_QUEUE_PASSWORD;
  return { queue, shared, password, onStatus: inform, onWarning: warn };
}

/** `encoders` say which languages were detected. */
export async function clusterOptions(
  flags: QueueFlags & ScoringFlags,
  encoders: readonly Encoder[],
): Promise<ClusterOptions> {
  const { from = encoders[0].language, to = encoders[1].language, dropFrequent } = flags;
  const run = { from, to, dropFrequent, scorer: await scorerRequest(flags) };
  return { ...connectionOptions(flags), ...run, shardSize: flags.shardSize };
}
