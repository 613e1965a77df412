import type { EncodedText, Scorer } from "@clsts/scorers";
import type { Engine } from "../engine.js";
import type { Workload } from "../workload.js";
import { prepareWorkload } from "../workload.js";
import { type Plan, partsOf, rangeOf, type SideNumber } from "./plan.js";
import type { ReadResult } from "./results.js";

export interface ShardEngine extends Omit<Engine, "brief"> {
  readonly scorer: Scorer;
  /** Has the runner's other threads score this range of the queries from now on. */
  focus?(whole: Workload, range: readonly [first: number, end: number]): void;
}

/** What one process has for running steps. */
export interface Site {
  readonly engine: ShardEngine;
  readonly read: ReadResult;
  encode(side: SideNumber, part: number): Promise<EncodedText[]>;
}

/** Makes its value when first asked, and keeps it for the later steps. */
export function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** The texts of both sides, for the steps that need more than their own part. */
export function wholeSides(plan: Plan, { encode, engine }: Site) {
  const whole = (side: SideNumber) =>
    once(async () => {
      const parts: EncodedText[][] = [];
      for (const part of partsOf(plan, side)) parts.push(await encode(side, part));
      return parts.flat();
    });
  const sides = [whole(0), whole(1)] as const;
  // A scorer's `prepare` has to see every text, as it does in a single process.
  const workload = once(async () =>
    prepareWorkload(await sides[0](), await sides[1](), engine.scorer),
  );

  /** The workload of one part of the first side, and the engine to score it on. */
  async function shard(part: number): Promise<[Workload, Engine]> {
    const all = await workload();
    const range = rangeOf(plan, 0, part);
    const brief = (): void => engine.focus?.(all, range);
    return [
      { ...all, queries: all.queries.slice(...range) },
      { ...engine, brief },
    ];
  }
  return { sides, workload, shard };
}
