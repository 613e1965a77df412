/** A spelling, and how often it was seen. */
export type Counted = readonly [spelling: string, count: number];

export interface Candidate {
  /** The key that a pack stores. */
  readonly form: string;
  /** How it is most often written, which is what the teacher reads. */
  spelling: string;
  frequency: number;
}

/** Adds up the frequencies of the spellings that fold alike. */
export class Tally {
  readonly #fold: (spelling: string) => string;
  readonly #candidates = new Map<string, Candidate & { lead: number }>();

  constructor(fold: (spelling: string) => string) {
    this.#fold = fold;
  }

  /** Adds a list whose counts are scaled to sum to `share`. */
  add(list: readonly Counted[], share: number): void {
    const total = list.reduce((sum, [, count]) => sum + count, 0);
    for (const [spelling, count] of list) {
      const form = this.#fold(spelling);
      const frequency = (share * count) / total;
      const known = this.#candidates.get(form) ?? { form, spelling, frequency: 0, lead: 0 };
      if (frequency > known.lead) Object.assign(known, { spelling, lead: frequency });
      known.frequency += frequency;
      this.#candidates.set(form, known);
    }
  }

  /** Commonest first. */
  ranked(): Candidate[] {
    return [...this.#candidates.values()].sort((a, b) => b.frequency - a.frequency);
  }
}

/** Adds up the counts of equal spellings, and keeps those that reach `least`. */
export function sumCounts(list: Iterable<Counted>, least = 0): Counted[] {
  const counts = new Map<string, number>();
  for (const [spelling, count] of list) counts.set(spelling, (counts.get(spelling) ?? 0) + count);
  return [...counts].filter(([, count]) => count >= least);
}
