export interface FScore {
  precision: number;
  recall: number;
  f1: number;
}

export function fScore(precision: number, recall: number): FScore {
  return { precision, recall, f1: share(2 * precision * recall, precision + recall) };
}

/** A share of nothing is 0, so that a system cannot gain by giving no answers. */
export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
