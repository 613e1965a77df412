import { availableParallelism } from "node:os";
import type { CheckOptions } from "@clsts/check";
import type { Sharing } from "@clsts/check/internal";
import { mapBatches } from "@clsts/kernels/node/internal";

/** Each thread holds its own packs and words, and two keep a check under 300 MB. */
const USUAL_THREADS = 2;

/** What another thread has to be told. It opens the shipped packs itself. */
export type Briefing = Pick<
  CheckOptions,
  "from" | "to" | "format" | "pluralForms" | "glossary" | "corpus"
>;

export function onThreads(
  briefing: Briefing,
  threads = Math.min(USUAL_THREADS, availableParallelism()),
): Sharing {
  const script = new URL("./check-worker.js", import.meta.url);
  return (parcels, check) =>
    mapBatches(parcels, { open: async () => check, script, briefing, threads, isLong: true });
}
