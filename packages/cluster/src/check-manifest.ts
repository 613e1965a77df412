// A digest reveals accidents, but not a faulty writer. Workers size their memory by the plan.
import { isDeepStrictEqual } from "node:util";
import { type Plan, planMining, planSearch } from "@clsts/search/internal";
import type { Manifest } from "./manifest.js";

/** Whether the parts of a manifest agree. One of another shape altogether throws. */
export function isSound({ plan, sides, scorer, dropFrequent }: Manifest): boolean {
  const hasItsParts = (size: number, side: number): boolean =>
    Number.isInteger(size) && sides[side].parts.length === Math.ceil(size / plan.partSizes[side]);
  return (
    plan.sizes.length === 2 &&
    plan.sizes.every(hasItsParts) &&
    isDeepStrictEqual(plan, JSON.parse(JSON.stringify(planAgain(plan)))) &&
    Array.isArray(scorer.plugins) &&
    Number.isInteger(dropFrequent)
  );
}

function planAgain(plan: Plan): Plan {
  const [shardSize] = plan.partSizes;
  if (plan.task === "mine") {
    const { minimumConfidence, threshold, copies } = plan;
    const rule = threshold === undefined ? { minimumConfidence } : { threshold };
    return planMining(plan.sizes, { ...rule, copies, shardSize });
  }
  // A search of no texts has a `top` of 0, which a caller may not ask for.
  return planSearch(plan.sizes, { ...plan, shardSize, top: plan.top || 1 });
}
