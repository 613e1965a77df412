import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, threadId } from "node:worker_threads";
import { mapBatches } from "@clsts/kernels/node/internal";
import { openReader } from "@clsts/languages/node";
import { type Assignment, type Draft, type Drafting, drafterFor } from "@clsts/search/internal";

/** More would wait for the calling thread, which adds every draft to the index. */
const MOST_THREADS = 4;

interface Briefing {
  /** What warnings call the corpus. */
  readonly name: string;
  readonly from?: string;
}

/** Drafts on threads. A reader warns once, so of all the threads' warnings only the first is passed on. */
export function draftingOnThreads(
  briefing: Briefing,
  onWarning: (message: string) => void,
  wanted?: number,
): Drafting {
  // Each thread reads the pack, and a pipe can be read only once.
  const isPipe = briefing.from && statSync(briefing.from, { throwIfNoEntry: false })?.isFIFO();
  const threads = isPipe ? 1 : Math.min(wanted ?? availableParallelism(), MOST_THREADS);
  const script = new URL("./index-worker.js", import.meta.url);
  return async function* (assignments) {
    const job = { open: openDrafter, script, briefing, threads, isOptional: wanted === undefined };
    let hasWarned = false;
    for await (const { draft, warning } of mapBatches(assignments, job)) {
      if (warning && !hasWarned) onWarning(warning);
      hasWarned ||= warning !== undefined;
      yield draft;
    }
  };
}

export async function openDrafter({
  name,
  from,
}: Briefing): Promise<(assignment: Assignment) => Promise<{ draft: Draft; warning?: string }>> {
  let warning: string | undefined;
  function keep(message: string): void {
    warning ??= message;
  }
  // A given language is checked against the first run, which the calling thread drafts.
  const onWarning = from === undefined || isMainThread ? keep : undefined;
  const draft = drafterFor(await openReader(name, { from, onWarning }), threadId);
  return async (assignment: Assignment) => ({ draft: await draft(assignment), warning });
}
