import { type Hosting, onCallingThread } from "@clsts/search/internal";
import { chooseScorer, type ScoringOptions } from "./scoring.js";

export interface ThreadsOption {
  /** The most threads to use, the calling one included. 1 by default; more need Node. */
  threads?: number;
}

/** The build puts src/node/threads.ts here. Bundlers must not follow it, so it is no literal. */
const THREADS_MODULE = "./threads.js";

export const hosting: Hosting<Pick<ScoringOptions, "scorer" | "signal"> & ThreadsOption> = async (
  options,
  work,
) => {
  const scorer = await chooseScorer(options);
  const { threads = 1, scorer: given } = options;
  if (threads === 1) return onCallingThread({ scorer }, work);
  const loaded: { onThreads: Hosting<{ scorer: object; threads: number }> } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ THREADS_MODULE
  );
  return loaded.onThreads(
    { scorer: typeof given === "object" ? given : { name: given }, threads },
    work,
  );
};
