import type { Difference, SecondOpinion } from "@clsts/scorers";
import type { Problem } from "./problems.js";

/** A source text and its translation. A unit of `@clsts/formats` is one. */
export interface Entry {
  readonly source: string;
  /** `undefined` where there is no translation. */
  readonly target: string | undefined;
  /** The inline codes of TMX or XLIFF, which are not in the texts. */
  readonly placeholders?: {
    readonly source: readonly string[];
    readonly target: readonly string[];
  };
  /** For one form of a plural: gettext's index or CLDR's category, and every form of the source. */
  readonly plural?: { readonly form: number | string; readonly sources: readonly string[] };
}

/** One thing that is wrong with an entry. */
export interface Finding<Item extends Entry = Entry> {
  readonly entry: Item;
  readonly problem: Problem;
  /** A sentence for a person to read. */
  readonly reason: string;
  /** For a problem of meaning, the score of `weighted` that it rests on. */
  readonly score?: number;
  /** Beside `score`, if a `scorer` was given. */
  readonly secondOpinion?: SecondOpinion;
  /** For `contradicted` and `incomplete`, the words at fault, by offsets into the entry's own texts. */
  readonly differences?: readonly Difference[];
  /** For `misplaced`, the entry whose source the target seems to translate. */
  readonly belongsTo?: Item;
}

export type Fault = Pick<Finding, "problem" | "reason">;
