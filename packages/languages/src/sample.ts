import { fold, tokenize } from "@clsts/text";

const MOST_TEXTS = 64;
const MOST_CHARACTERS = 400;

/** The part of some texts by which their language is judged. */
export interface Sample {
  text: string;
  /** Folded, and without numbers, which belong to no language. */
  words: string[];
}

/** Takes texts at even steps, so that a preface in another language does not decide. */
export function takeSample(texts: readonly string[]): Sample {
  const filled = texts.filter((text) => /\p{L}/u.test(text));
  const step = Math.ceil(filled.length / MOST_TEXTS);
  const text = filled
    .filter((_, index) => index % step === 0)
    .map((chosen) => chosen.trimStart().slice(0, MOST_CHARACTERS))
    .join("\n");
  const forms = tokenize(text).map((token) => fold(token.text));
  return { text, words: forms.filter((form) => !/\d/.test(form)) };
}
