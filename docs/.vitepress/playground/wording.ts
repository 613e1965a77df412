import { LANGUAGES } from "./choices.js";
import type { Analysis, ShownLink } from "./protocol.js";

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

/** Why a pair has no score, and what to do about it. */
export function explainNoScore({ question, wordCounts, coverage }: Analysis): string {
  const empty = wordCounts.indexOf(0);
  if (empty >= 0) return `The ${SIDE_NAMES[empty].toLowerCase()} sentence has no word. Type one.`;
  const unknown = coverage.indexOf(0);
  if (unknown >= 0) {
    const side = SIDE_NAMES[unknown].toLowerCase();
    const language = LANGUAGES[question.sentences[unknown].language];
    return `No word of the ${side} sentence is in the ${language} pack. Check its language.`;
  }
  return question.scorer === "gromov"
    ? "gromov needs at least two different known words on each side."
    : `${question.scorer} finds nothing to compare in these words. Try another scorer.`;
}

export function noteOmittedWords({ words, wordCounts }: Analysis): string | undefined {
  const cut = words.find((shown, side) => shown.length < wordCounts[side]);
  return cut && `The pictures show a side's first ${cut.length} words. The score uses them all.`;
}
