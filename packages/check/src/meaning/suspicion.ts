import type { Span } from "@clsts/scorers";

export const SUSPICIONS = ["swap", "unrelated", "negation", "opposite", "omission"] as const;

export type SuspicionKind = (typeof SUSPICIONS)[number];

/** Something that may be wrong with a pair's meaning, and all that speaks for and against it. */
export interface Suspicion {
  readonly kind: SuspicionKind;
  /** The inputs of the kind's network. Whoever changes them trains it again. */
  readonly evidence: Readonly<Record<string, number>>;
  /** It needs no weighing. Real catalogues hold too few such cases for a network to learn. */
  readonly isGlaring?: boolean;
  /** The words at fault. */
  readonly source?: Span;
  readonly target?: Span;
  /** The place of the pair whose source the translation seems to belong to. */
  readonly belongsTo?: number;
}

export interface WeighedSuspicion extends Suspicion {
  /** Log odds, shifted so that it is reported above 0. */
  readonly odds: number;
}
