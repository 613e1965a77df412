import type { DifferenceKind } from "clsts";
import { nameOf } from "../languages.js";
import type { Analysis, ShownLink } from "./analysis.js";
import { SCORERS } from "./scorers.js";

export const SIDE_NAMES = ["First", "Second"] as const;

/** With a true minus sign, and none on a value that rounds to 0. */
export function decimal(value: number, digits = 2): string {
  return Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function describeLink({ words }: Analysis, { ends, similarity }: ShownLink): string {
  return `${words[0][ends[0]].text} and ${words[1][ends[1]].text}: ${decimal(similarity)}`;
}

/** What each kind of difference is called on the words. */
export const DIFFERENCE_NAMES: Record<DifferenceKind, string> = {
  negation: "negation",
  opposite: "opposite",
  number: "other number",
  unit: "other unit",
  name: "other name",
  omission: "only here",
  addition: "only here",
};

/** Below this, texts are about different things, and so cannot be said to disagree. */
const RELATED = 0.25;

/** The scale of `meaning`, from the top down. Most translations score over 0.5, and few other pairs do. */
const READINGS = [
  { least: 0.7, words: "Very close in meaning, as a translation is." },
  { least: 0.5, words: "Close in meaning: a free translation or a paraphrase." },
  { least: RELATED, words: "Partly alike: they share a subject or a few words." },
  { least: -Infinity, words: "They have little or nothing in common." },
];

/** A score in plain words. Another scorer has a scale of its own. */
export function describeScore({ question, score, contradicts }: Analysis): string {
  if (question.scorer !== "meaning") return SCORERS[question.scorer];
  if (contradicts && Number(score) >= RELATED) return "They seem to disagree on the marked words.";
  return READINGS.find(({ least }) => Number(score) >= least)?.words ?? "";
}

/** Why a pair has no score that means anything, and what to do about it. */
export function explainNoScore(analysis: Analysis): string | undefined {
  const { question, score, languages, wordCounts, coverage } = analysis;
  for (const [side, language] of languages.entries()) {
    const text = `the ${SIDE_NAMES[side].toLowerCase()} text`;
    if (language === null) return `If ${text} is in one of the fifty languages, choose it above.`;
    if (wordCounts[side] === 0) return `There is no word in ${text}. Type one.`;
    if (coverage[side] === 0) {
      return `No word of ${text} is in the ${nameOf(language)} pack, so there is nothing to go by.`;
    }
  }
  if (score !== null) return undefined;
  return question.scorer === "gromov"
    ? "gromov needs at least two different known words on each side."
    : `${question.scorer} finds nothing to compare in these words. Try another scorer.`;
}

export function noteOmittedWords({ words, wordCounts }: Analysis): string | undefined {
  const cut = words.find((shown, side) => shown.length < wordCounts[side]);
  return cut && `The pictures show a side's first ${cut.length} words. The score uses them all.`;
}
