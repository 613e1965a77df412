import { inputError } from "@clsts/errors";
import type { SolverControl } from "@clsts/transport";

export interface TransportOptions {
  /** `count`, the default, gives each occurrence the same mass. `frequency` gives rare words more. */
  weights?: "count" | "frequency";
  /** The cost of moving between unit vectors: `euclidean`, the default, or 1 − `cosine`. */
  cost?: "euclidean" | "cosine";
}

export interface SinkhornOptions extends TransportOptions {
  /** The weight of the plan's entropy. 0.1 by default. */
  regularization?: number;
  /** Lets words stay unmatched, at this price. Left out, all mass is moved. */
  marginalPenalty?: number;
}

export interface GromovOptions extends TransportOptions {
  /** Chooses the entropic solver. Left out, the exact one is used. */
  regularization?: number;
}

/** An iterative scorer's options, with the means to follow and stop its solver. */
export type Controlled<Options> = Options & SolverControl;

type Name = keyof SinkhornOptions;

const POSITIVE = {
  expected: "a number above 0",
  accepts: (value: unknown) => typeof value === "number" && value > 0 && value < Infinity,
};

const RULES: Record<Name, typeof POSITIVE> = {
  weights: {
    expected: "count or frequency",
    accepts: (value) => value === "count" || value === "frequency",
  },
  cost: {
    expected: "euclidean or cosine",
    accepts: (value) => value === "euclidean" || value === "cosine",
  },
  regularization: POSITIVE,
  marginalPenalty: POSITIVE,
};

/** Options also come from the command line, where no compiler has seen them. */
export function checkOptions(scorer: string, options: object, ...more: Name[]): void {
  const names: Name[] = ["weights", "cost", ...more];
  for (const [key, value] of Object.entries(options)) {
    const name = names.find((known) => known === key);
    if (name && (value === undefined || RULES[name].accepts(value))) continue;
    const problem = name
      ? `needs ${name} to be ${RULES[name].expected}, not ${JSON.stringify(value)}`
      : `has no option "${key}". It takes ${names.join(", ")}`;
    throw inputError("CLSTS_INVALID_OPTION", `The scorer "${scorer}" ${problem}.`);
  }
}
