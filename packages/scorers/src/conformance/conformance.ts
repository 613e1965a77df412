import { inputError } from "@clsts/errors";
import { messageOf } from "../errors.js";
import { guardScorer, isScorer } from "../guard-scorer.js";
import type { Scorer } from "../scorer.js";
import { checkRelaxation, checkUpperBound } from "./bounds.js";
import { checkDeterminism, checkMutation, checkOrder } from "./purity.js";
import { checkEmpty, checkLinks, checkScores, checkSimilarities, checkUnknown } from "./results.js";
import { makeSample, type Sample } from "./sample.js";
import { type Check, demand, type Trial } from "./trial.js";

export interface ConformanceOptions {
  /** Chooses the made-up vectors and texts. 0 by default. */
  seed?: number;
}

/** A rule that a scorer breaks, with the first case that shows it. */
export interface Violation {
  readonly check:
    | "score"
    | "empty"
    | "unknown"
    | "mutation"
    | "determinism"
    | "order"
    | "links"
    | "similarities"
    | "upperBound"
    | "relaxation"
    | "prepare";
  readonly message: string;
}

type Stage = readonly (readonly [Violation["check"], Check])[];

/** A stage means something only if those before it pass, so that one fault is reported once. */
const STAGES: readonly Stage[] = [
  [
    ["score", checkScores],
    ["empty", checkEmpty],
  ],
  [
    ["unknown", checkUnknown],
    ["mutation", checkMutation],
  ],
  [["determinism", checkDeterminism]],
  [
    ["order", checkOrder],
    ["links", checkLinks],
    ["similarities", checkSimilarities],
    ["upperBound", checkUpperBound],
    ["relaxation", checkRelaxation],
  ],
];

/**
 * Tries a scorer on made-up texts, and lists the rules of `Scorer` that it breaks. Give a function
 * that makes the scorer if it keeps a cache: each check then starts with an empty one.
 *
 * @example
 * assert.deepEqual(checkConformance(myScorer), []);
 *
 * @throws `CLSTS_INVALID_PLUGIN` for something that is no scorer at all.
 */
export function checkConformance(
  scorer: Scorer | (() => Scorer),
  { seed = 0 }: ConformanceOptions = {},
): Violation[] {
  function start(): Trial {
    const made = typeof scorer === "function" ? scorer() : scorer;
    if (isScorer(made)) return { scorer: guardScorer(made), sample: makeSample(seed) };
    throw inputError("CLSTS_INVALID_PLUGIN", "A scorer needs a name and a score function.");
  }
  const prepares = start().scorer.prepare !== undefined;
  const violations = runStages(start);
  if (violations.length > 0 || !prepares) return violations;
  return runStages(() => prepared(start()))
    .slice(0, 1)
    .map(({ check, message }) => ({
      check: "prepare",
      message: `With prepare(), "${check}" fails. ${message}`,
    }));
}

function runStages(start: () => Trial): Violation[] {
  for (const stage of STAGES) {
    const violations = stage.flatMap(([check, run]) => {
      try {
        run(start);
        return [];
      } catch (error) {
        return [{ check, message: messageOf(error) }];
      }
    });
    if (violations.length > 0) return violations;
  }
  return [];
}

function prepared({ scorer, sample }: Trial): Trial {
  const before = snapshot(sample);
  const result = scorer.prepare?.(sample.sources, sample.targets) ?? scorer;
  demand(snapshot(sample) === before, "prepare() changed its texts, or their order.");
  return { scorer: result, sample };
}

function snapshot({ sources, targets }: Sample): string {
  return JSON.stringify([sources, targets]);
}
