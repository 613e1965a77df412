import { inputError } from "../errors.js";
import { checkingResults } from "./check-results.js";
import { miningSteps } from "./mining-steps.js";
import { type Plan, type Stage, type Step, stagesOf } from "./plan.js";
import type { Results } from "./results.js";
import { searchSteps } from "./search-steps.js";
import type { Site } from "./site.js";

type StepRunner = (step: Step) => Promise<Results[Stage]>;

/**
 * Runs a plan's steps, one at a time, and keeps what the next may need, such as the prepared corpus.
 * After a failure, make another.
 */
export function createStepRunner(plan: Plan, site: Site): StepRunner {
  const steps = stagesOf(plan).flat();
  const own = { ...site, read: checkingResults(plan, site.read) };
  const stages: Partial<Record<Stage, (part: number) => Promise<Results[Stage]>>> =
    plan.task === "search" ? searchSteps(plan, own) : miningSteps(plan, own);
  return async ({ stage, part }) => {
    const run = steps.some((step) => step.stage === stage && step.part === part) && stages[stage];
    if (run) return run(part);
    throw inputError("CLSTS_INVALID_JOB", `This ${plan.task} has no step ${stage} ${part}.`);
  };
}
