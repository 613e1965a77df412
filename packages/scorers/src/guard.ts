import type { Matrix } from "@clsts/kernels";
import type { EncodedText } from "./encoder.js";
import { inputError } from "./errors.js";
import type { Link, Scorer } from "./scorer.js";

/**
 * The same scorer, but named in the error when it throws or gives something that is not a score.
 * Its optional methods stay optional.
 */
export function guardScorer(scorer: Scorer): Scorer {
  const { name, score, explain, prepare, similarities, upperBound } = scorer;

  function guard<A, R>(
    method: (first: A, second: A) => R,
    check: (result: R, first: A, second: A) => R,
  ) {
    return (first: A, second: A): R => {
      try {
        return check(refusePromise(method.call(scorer, first, second)), first, second);
      } catch (error) {
        throw blame(name, error);
      }
    };
  }

  return {
    name,
    score: guard(score, checkScore),
    explain: explain && guard(explain, checkLinks),
    prepare: prepare && guard(prepare, checkPrepared),
    similarities: similarities && guard(similarities, checkSimilarities),
    upperBound: upperBound && guard(upperBound, checkBound),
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

function checkSimilarities(matrix: Matrix, source: EncodedText, target: EncodedText): Matrix {
  const rows = source.words.length;
  const columns = target.words.length;
  const fits = matrix?.rows === rows && matrix.columns === columns;
  if (fits && matrix.data?.length === rows * columns) return matrix;
  throw new Error(`similarities() did not return a matrix of ${rows} × ${columns} words.`);
}

function checkBound(bound: number): number {
  if (typeof bound === "number" && !Number.isNaN(bound)) return bound;
  throw new Error(`upperBound() returned ${String(bound)}, which is not a number.`);
}

function checkPrepared(prepared: Scorer): Scorer {
  if (isScorer(prepared)) return guardScorer(prepared);
  throw new Error("prepare() did not return a scorer.");
}

function blame(name: string, cause: unknown): unknown {
  const { code, message = String(cause) } = Object(cause) as { code?: unknown; message?: string };
  // These two speak of the text, or already name the scorer.
  if (code === "CLSTS_TEXT_TOO_LONG" || code === "CLSTS_SCORER_FAILED") return cause;
  const error = inputError("CLSTS_SCORER_FAILED", `The scorer "${name}" failed: ${message}`);
  return Object.assign(error, { cause });
}
