import { inputError } from "@clsts/errors";
import type { EncodedText } from "@clsts/scorers";
import { countWords, MAXIMUM_WORDS, mostWords } from "@clsts/scorers/internal";

export const DEFAULT_TOP = 5;

/** About what Node's default heap holds. */
const MAXIMUM_MATCHES = 20_000_000;

/** Refuses a misspelt option. */
export function checkOptions(options: object, known: readonly string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name)) continue;
    const message = `There is no option "${name}" here. Choose from ${known.toSorted().join(", ")}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
}

export function checkTop(top: number, [queries, corpus]: readonly number[]): void {
  if (!(Number.isInteger(top) && top > 0)) {
    throw inputError("CLSTS_INVALID_OPTION", `top must be a whole number from 1 up, not ${top}.`);
  }
  if (top <= DEFAULT_TOP || queries * Math.min(top, corpus) <= MAXIMUM_MATCHES) return;
  const message = `A top of ${top} for ${queries} queries is past the limit of ${MAXIMUM_MATCHES} matches. Lower it, or split the queries.`;
  throw inputError("CLSTS_TOO_LARGE", message);
}

export function checkLengths(texts: readonly EncodedText[], side: string): void {
  const index = texts.findIndex(
    (text) => mostWords(text) > MAXIMUM_WORDS && countWords(text) > MAXIMUM_WORDS,
  );
  if (index < 0) return;
  const message =
    `A ${side} text has ${texts[index].words.length} words, and the limit is ` +
    `${MAXIMUM_WORDS}. Split it into paragraphs or sentences.`;
  throw Object.assign(inputError("CLSTS_TEXT_TOO_LONG", message), { side, index });
}
