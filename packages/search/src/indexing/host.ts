import { singleThread } from "@clsts/kernels/internal";
import { type Scorer, weighted } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { Workload } from "../workload.js";

/** Runs `work` on an engine for these texts. `pairs` sizes work that they do not show. */
export type Host = <Result>(
  texts: Omit<Workload, "scorer"> & { pairs?: number },
  work: (engine: Engine & { scorer: Scorer }) => Promise<Result>,
) => Promise<Result>;

export function onCallingThread(scorer: Scorer = weighted): Host {
  return (_, work) => work({ scorer, runner: singleThread });
}
