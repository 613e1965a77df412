export interface GlossaryTerm {
  readonly text: string;
  /** A tag, or `source` or `target` in a table that names no languages. */
  readonly language: string;
  /** It must not be used in a translation. */
  readonly forbidden?: boolean;
}

/** The terms for one thing, in every language. */
export interface GlossaryConcept {
  readonly terms: readonly GlossaryTerm[];
  /** The source's term stays as it is, as a brand does. */
  readonly untranslatable?: boolean;
}

export type Glossary = readonly GlossaryConcept[];

/** The statuses of TBX, and the words that Weblate and spreadsheets use. */
export const FORBIDDEN =
  /forbidden|deprecated|superseded|not[-_ ]?recommended|obsolete|banned|prohibited|do[-_ ]?not[-_ ]?use/i;
export const UNTRANSLATABLE = /(?:do[-_ ]?not[-_ ]?|un|non[-_ ]?)translat|read-only|^dnt$/i;
