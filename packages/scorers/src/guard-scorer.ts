import { inputError } from "@clsts/errors";
import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import {
  basedOnWeighted,
  type Link,
  type Lowered,
  type Relaxation,
  type Scorer,
} from "./scorer.js";

/** A built-in scorer cannot change, and a stream asks for it with each pair. */
const guardedFrozen = /* @__PURE__ */ new WeakMap<Scorer, Scorer>();

/**
 * The same scorer, but named in the error when it throws or gives something that is not a score.
 * Its optional methods stay optional.
 */
export function guardScorer(scorer: Scorer): Scorer {
  if (!Object.isFrozen(scorer)) return withGuards(scorer);
  let guarded = guardedFrozen.get(scorer);
  if (!guarded) {
    guarded = withGuards(scorer);
    guardedFrozen.set(scorer, guarded);
  }
  return guarded;
}

function withGuards(scorer: Scorer): Scorer {
  const { name, score, explain, prepare, similarities, upperBound, relaxation } = scorer;
  const { fromWeighted } = scorer;
  const guard = guardFor(name, scorer);
  const guarded = {
    name,
    score: guard(score, checkScore),
    explain: explain && guard(explain, checkLinks),
    prepare: prepare && guard(prepare, checkPrepared),
    similarities: similarities && guard(similarities, checkSimilarities),
    upperBound: upperBound && guard(upperBound, checkBound),
    relaxation: relaxation && guardRelaxation(name, relaxation),
  };
  if (!fromWeighted) return guarded;
  const lower =
    fromWeighted.lower && guardFor(name, fromWeighted)(fromWeighted.lower, checkLowered);
  return basedOnWeighted(guarded, { lower });
}

function guardRelaxation(name: string, relaxation: Relaxation): Relaxation {
  const { spelling, weights, gain, tighten } = relaxation;
  const guard = guardFor(name, relaxation);
  return {
    spelling,
    weights: guard(weights, checkWeights),
    gain: guard(gain, checkGain),
    tighten: tighten && guard(tighten, checkBound),
    // This one runs for every pair of a search, so it does without the general wrapper.
    bound(sourceGain, targetGain, sourceWords, targetWords) {
      try {
        return checkBound(relaxation.bound(sourceGain, targetGain, sourceWords, targetWords));
      } catch (error) {
        throw blame(name, error);
      }
    },
  };
}

function guardFor(name: string, owner: object) {
  return <Inputs extends unknown[], Result>(
    method: (...inputs: Inputs) => Result,
    check: (result: Result, inputs: Inputs) => Result,
  ) =>
    (...inputs: Inputs): Result => {
      try {
        return check(refusePromise(method.apply(owner, inputs)), inputs);
      } catch (error) {
        throw blame(name, error);
      }
    };
}

/** Whether `value` has what every scorer needs. */
export function isScorer(value: unknown): value is Scorer {
  const { name, score } = Object(value) as Partial<Scorer>;
  return typeof name === "string" && typeof score === "function";
}

function refusePromise<Result>(result: Result): Result {
  if (!(result instanceof Promise)) return result;
  // Its rejection, if one comes, must not end the process.
  result.catch(() => {});
  throw new Error("it returned a promise, and a scorer's methods are synchronous.");
}

function checkScore(score: number | null): number | null {
  if (score === null || Number.isFinite(score)) return score;
  throw new Error(`it returned ${String(score)}, and a score is a finite number or null.`);
}

function checkLinks(links: Link[]): Link[] {
  const isLink = (link?: Link): boolean =>
    Boolean(
      link?.source &&
        link.target &&
        Number.isFinite(link.similarity) &&
        Number.isFinite(link.weight),
    );
  if (Array.isArray(links) && links.every(isLink)) return links;
  throw new Error(
    "explain() did not return a list of links, each with a source and a target token, a similarity and a weight.",
  );
}

function checkSimilarities(matrix: Matrix, [source, target]: [EncodedText, EncodedText]): Matrix {
  const rows = source.words.length;
  const columns = target.words.length;
  const fits = matrix?.rows === rows && matrix.columns === columns;
  if (!fits || matrix.data?.length !== rows * columns) {
    throw new Error(`similarities() did not return a matrix of ${rows} × ${columns} words.`);
  }
  if (matrix.data.every(Number.isFinite)) return matrix;
  throw new Error("similarities() gave a value that is not a finite number.");
}

function checkBound(bound: number): number {
  if (typeof bound === "number" && !Number.isNaN(bound)) return bound;
  throw new Error(`it gave a bound of ${String(bound)}, which is not a number.`);
}

function checkLowered(lowered: Lowered): Lowered {
  const { score, contradiction }: Lowered = Object(lowered);
  if (Number.isFinite(score) && contradiction >= 0 && contradiction <= 1) return lowered;
  throw new Error("lower() did not return a finite score, and a contradiction from 0 to 1.");
}

function checkWeights(weights: readonly number[], [text]: [EncodedText]): readonly number[] {
  const isWeight = (weight: number): boolean => weight >= 0 && weight < Infinity;
  if (weights?.length === text.words.length && weights.every(isWeight)) return weights;
  throw new Error("weights() did not give each word a finite weight from 0 up.");
}

function checkGain(gain: number): number {
  if (gain >= 0 && gain <= 1) return gain;
  throw new Error(`it gave a gain of ${gain}, outside 0 to 1.`);
}

function checkPrepared(prepared: Scorer): Scorer {
  if (isScorer(prepared)) return guardScorer(prepared);
  throw new Error("prepare() did not return a scorer.");
}

function blame(name: string, cause: unknown): unknown {
  const { code, message = String(cause) } = Object(cause) as { code?: unknown; message?: string };
  if (cause instanceof DOMException && /^(Abort|Timeout)Error$/.test(cause.name)) return cause;
  // These two speak of the text, or already name the scorer.
  if (code === "CLSTS_TEXT_TOO_LONG" || code === "CLSTS_SCORER_FAILED") return cause;
  const error = inputError("CLSTS_SCORER_FAILED", `The scorer "${name}" failed: ${message}`);
  return Object.assign(error, { cause });
}
