import { type Hosting, onCallingThread } from "@clsts/search/internal";
import { typeError } from "./arguments.js";
import { chooseScorer, type ScoringOptions } from "./scoring.js";

export interface ThreadsOption {
  /** The most threads to use, the calling one included. 1 by default; more need Node. */
  threads?: number;
}

/** package.json leads this to src/node/threads.ts. Bundlers must not follow it, so it is no literal. */
const THREADS_MODULE = "#clsts-threads";

export function loadThreads<Exports>(): Promise<Exports> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ THREADS_MODULE).catch((cause) => {
    const message = "threads needs Node, with clsts installed and not bundled. Leave it out here.";
    throw Object.assign(typeError("CLSTS_INVALID_OPTION", message), { cause });
  });
}

export const hosting: Hosting<Pick<ScoringOptions, "scorer" | "signal"> & ThreadsOption> = async (
  options,
  work,
) => {
  const scorer = await chooseScorer(options);
  const { threads = 1, scorer: given } = options;
  if (threads === 1) return onCallingThread({ scorer }, work);
  const loaded = await loadThreads<{ onThreads: Hosting<{ scorer: object; threads: number }> }>();
  return loaded.onThreads(
    { scorer: typeof given === "object" ? given : { name: given }, threads },
    work,
  );
};
