import type { Token } from "@clsts/text";

/** A difference that makes one text say what the other denies. */
export type ContradictionKind = "negation" | "opposite" | "number" | "unit";

export type DifferenceKind = ContradictionKind | "name" | "omission" | "addition";

/** Words that change the meaning between two texts. It has a `source`, a `target` or both. */
export interface Difference {
  readonly kind: DifferenceKind;
  readonly source?: Token;
  readonly target?: Token;
}

/** Consecutive words of a text, by position. Both ends are included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** A difference by the positions of its words, which spares making the texts' tokens. */
export interface Finding<Kind extends DifferenceKind = DifferenceKind> {
  readonly kind: Kind;
  readonly source?: Span;
  readonly target?: Span;
  /** How sure the finder is, from 0 to 1. It is 1 when left out. */
  readonly certainty?: number;
}

const CONTRADICTIONS: readonly DifferenceKind[] = ["negation", "opposite", "number", "unit"];

/** Whether a difference is a negation, an opposite, a number or a unit. */
export function isContradiction({ kind }: Pick<Difference, "kind">): boolean {
  return CONTRADICTIONS.includes(kind);
}

/** A contradiction that is not one of quantities. */
export type Denial = Finding<"negation" | "opposite">;
