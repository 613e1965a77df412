// What a check of files gives. Every path is as it would be typed in the working directory.
import type { Finding, Problem, Severity } from "@clsts/check";
import type { SecondOpinion } from "@clsts/scorers";
import type { Kind } from "./discovery/kinds.js";

/** A finding, with its place in a file. */
export interface Report {
  file: string;
  /** `null` for a key that the file lacks. */
  line: number | null;
  id: string | null;
  context?: string;
  fuzzy?: boolean;
  /** The translation's language tag, or `und` for a broken file whose language is unknown. */
  language: string;
  severity: Severity;
  problem: Problem;
  score?: number;
  secondOpinion?: SecondOpinion;
  reason: string;
  /** Empty for a finding about the whole file. */
  source: string;
  target: string | null;
  differences?: Finding["differences"];
}

/** A file, with the language that its path names. */
export interface LanguageFile {
  file: string;
  language?: string;
}

export interface TranslationFile extends LanguageFile {
  /** The file does not exist, though its language has others. All its messages are `missing`. */
  isAbsent?: boolean;
  /** It is for a region, as `de-AT` is, and what it lacks comes from the file of its language. */
  hasParent?: boolean;
}

/** The files that hold one set of messages in several languages. */
export interface Catalogue {
  /** Their path, with `*` for the language, such as `locales/*.json`. */
  pattern: string;
  kind: Kind;
  /** The original. Files such as PO hold their own sources, and have none. */
  source?: LanguageFile;
  translations: TranslationFile[];
}

/** A file that looked like part of a catalogue, but is not checked. */
export interface LeftOut {
  file: string;
  /** A clause such as "its name has no language". */
  reason: string;
}

/** One language of one file. */
export interface CheckedFile {
  file: string;
  language: string;
  sourceLanguage: string;
  /** How many were checked, those with no translation included. */
  entries: number;
  /** Whether meaning was judged, which takes a pack for both languages. */
  hasMeaning: boolean;
}

/** What was found in the next few entries of a file. `entries` counts only these. */
export interface Checked extends CheckedFile {
  reports: Report[];
}

export interface ProjectCheck {
  /** Whether there is no error, and under `strict` no warning. */
  passed: boolean;
  catalogues: Catalogue[];
  leftOut: LeftOut[];
  files: CheckedFile[];
  reports: Report[];
}
