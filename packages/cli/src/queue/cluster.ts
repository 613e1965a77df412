// From the flags to @clsts/cluster, which is loaded only when a queue is used.
import { codeOf, inputError } from "@clsts/errors";
import { inform, warn } from "../output/messages.js";
import type { QueueFlags } from "./options.js";

export async function loadCluster() {
  try {
    return await import("@clsts/cluster/internal");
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
