/** Each built-in scorer, and how to read its score. */
export const SCORERS = {
  meaning: "Pairs words one to one, and a contradiction lowers the score. 1 is the closest.",
  weighted: "Pairs words one to one, and telling words count for more. 1 is the closest.",
  optimal: "Pairs words one to one, and all count alike. 1 is the closest.",
  greedy: "Each word takes its closest on the other side. 1 is the closest.",
  mean: "The cosine of the mean vectors, in which the links play no part. 1 is the closest.",
  wmd: "Minus the least cost of moving one side's words onto the other's. 0 is the closest.",
  "relaxed-wmd": "Minus the cost of moving each word whole to its closest. 0 is the closest.",
  sinkhorn: "Minus the cost of a plan that spreads each word over several. 0 is the closest.",
  gromov: "Minus the mismatch of the distances within each sentence. 0 is the closest.",
} as const;

export type ScorerName = keyof typeof SCORERS;

export function isScorerName(name: string): name is ScorerName {
  return Object.hasOwn(SCORERS, name);
}
