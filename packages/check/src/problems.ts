/** An error fails a check. A warning does not, unless that is asked for. */
export type Severity = "error" | "warning";

interface Rule {
  /** Unless the configuration gives another. */
  readonly severity: Severity;
  readonly description: string;
}

const error = (description: string): Rule => ({ severity: "error", description });
const warning = (description: string): Rule => ({ severity: "warning", description });

/** What a finding can be about. */
export const RULES = {
  mistranslated: error("The translation has little of the source's meaning."),
  misplaced: error("The translation belongs to another entry."),
  contradicted: error("A negation, an opposite or a unit turns the meaning round."),
  incomplete: error("A part of the source is not in the translation."),
  untranslated: error("The translation is a copy of the source."),
  "wrong-language": error("The translation is in another language than its file."),
  missing: error("A translation or a plural form is absent."),
  numbers: error("A number was changed or dropped."),
  placeholders: error("A placeholder, a tag or the message's syntax is wrong."),
  "broken-file": error("The file cannot be read."),
  stale: warning("The source changed and its translation did not."),
  punctuation: warning("The last mark differs from the source's, or a bracket is left open."),
  whitespace: warning("Spaces or line breaks differ from the source's."),
  url: warning("A link or an e-mail address was changed or dropped."),
  typo: warning("A word is doubled, or a character is garbled or invisible."),
  accelerator: warning("A keyboard accelerator was dropped or doubled."),
  "too-long": warning("The translation is longer than its entry allows."),
  inconsistent: warning("One source is translated in two ways."),
  glossary: warning("A term is not translated as the glossary says."),
  obsolete: warning("The source no longer has the key."),
  duplicate: warning("A key is defined twice in one file."),
} as const;

export type Problem = keyof typeof RULES;

export const PROBLEMS = Object.keys(RULES) as readonly Problem[];

/** A finding's severity, unless the configuration gives its problem another. */
export function severityOf(finding: { problem: Problem; isDoubtful?: boolean }): Severity {
  return finding.isDoubtful ? "warning" : RULES[finding.problem].severity;
}
