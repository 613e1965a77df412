import type { Difference, SecondOpinion } from "@clsts/scorers";
import type { Problem, Severity } from "./problems.js";
import type { SyntaxName } from "./syntax/syntaxes.js";

/** A source text and its translation. A unit of `@clsts/formats` is one. */
export interface Entry {
  readonly source: string;
  /** `undefined` where there is no translation. */
  readonly target: string | undefined;
  /** What tells it from other entries with the same source, such as gettext's `msgctxt`. */
  readonly context?: string;
  /** Notes for translators. One may give a maximum length. */
  readonly notes?: readonly string[];
  /** Those of its element in XLIFF, where `maxwidth` may give a maximum length. */
  readonly attributes?: { readonly values: Readonly<Record<string, string | undefined>> };
  /** The inline codes of TMX or XLIFF, which are not in the texts. */
  readonly placeholders?: {
    readonly source: readonly string[];
    readonly target: readonly string[];
    /** Those of all the segments of its unit, among which they may move. */
    readonly unit?: { readonly source: readonly string[]; readonly target: readonly string[] };
  };
  /** Passages that are not to be translated. */
  readonly verbatim?: readonly string[];
  /** By default, the source's own placeholders show it. */
  readonly syntax?: SyntaxName;
  /** gettext's flags, such as `c-format`, which outrank `syntax`. */
  readonly flags?: readonly string[];
  /** The messages that the target may refer to, or the placeholders that are declared for it. */
  readonly defined?: ReadonlySet<string>;
  /** For one form of a plural: gettext's index or CLDR's category, and every form of the source, the general one last. */
  readonly plural?: {
    readonly form: number | string;
    readonly sources: readonly string[];
    readonly isOrdinal?: boolean;
  };
}

/** One thing that is wrong with an entry. */
export interface Finding<Item extends Entry = Entry> {
  readonly entry: Item;
  readonly problem: Problem;
  /** A sentence for a person to read. */
  readonly reason: string;
  /** Right translations often look like this too, so by default it is only a warning. */
  readonly isDoubtful?: boolean;
  /** For a problem of meaning, the score of `weighted` that it rests on. */
  readonly score?: number;
  /** Beside `score`, if a `scorer` was given. */
  readonly secondOpinion?: SecondOpinion;
  /** The words at fault, by offsets into the entry's own texts. */
  readonly differences?: readonly Difference[];
  /** For `misplaced`, the entry whose source the target seems to translate. */
  readonly belongsTo?: Item;
}

/** A finding with its default severity. */
export interface RatedFinding<Item extends Entry = Entry> extends Finding<Item> {
  readonly severity: Severity;
}

export type Fault = Pick<Finding, "problem" | "reason" | "differences" | "isDoubtful">;

/** What is known of all the entries of a file. Languages come without their regions. */
export interface FileFacts {
  readonly from: string;
  readonly to: string;
  readonly format?: string;
  readonly pluralForms?: string;
}
