import { isDense, type Step, totalEvidence } from "./evidence.js";

/** A run of steps between the suspect and the source of that index. */
export interface Run {
  readonly source: number;
  readonly steps: readonly Step[];
}

/**
 * The runs with enough evidence, in the suspect's order. Where two cover the same fragments of the
 * suspect, the stronger keeps them, and what is left of the other must be enough by itself.
 */
export function selectRuns(runs: readonly Run[], minimumEvidence: number): Run[] {
  const ranked = runs
    .map((run) => ({ ...run, evidence: totalEvidence(run.steps) }))
    .sort((a, b) => b.evidence - a.evidence || a.source - b.source);
  const taken = new Set<number>();
  const selected: Run[] = [];
  for (const { source, steps: whole } of ranked) {
    for (const steps of freeStretches(whole, taken)) {
      if (totalEvidence(steps) < minimumEvidence || !isDense(steps)) continue;
      selected.push({ source, steps });
      for (const fragment of steps.flatMap(suspectFragments)) taken.add(fragment);
    }
  }
  return selected.sort((a, b) => a.steps[0].suspect[0] - b.steps[0].suspect[0]);
}

/** The stretches that touch nothing taken, each cut back to start and end on a match. */
function freeStretches(steps: readonly Step[], taken: ReadonlySet<number>): Step[][] {
  const stretches: Step[][] = [[]];
  for (const step of steps) {
    if (suspectFragments(step).some((fragment) => taken.has(fragment))) stretches.push([]);
    else stretches[stretches.length - 1].push(step);
  }
  return stretches
    .filter((stretch) => stretch.some(isMatch))
    .map((stretch) =>
      stretch.slice(stretch.findIndex(isMatch), stretch.findLastIndex(isMatch) + 1),
    );
}

function isMatch(step: Step): boolean {
  return step.evidence > 0;
}

function suspectFragments({ suspect: [first, next] }: Step): number[] {
  return Array.from({ length: next - first }, (_, offset) => first + offset);
}
