import type { PackSource } from "@clsts/vectors";
import type { TextKind } from "../sources.js";

/** An English text and its translation. */
export type Pair = readonly [string, string];

/** What one source holds in the language that is being built. */
export interface Translations {
  readonly source: PackSource;
  readonly kind: TextKind;
  readonly pairs: readonly Pair[];
}
