import { fold, tokenize } from "@clsts/text";

const MAXIMUM_TEXTS = 64;
const MAXIMUM_CHARACTERS = 400;

/** Fewer words, such as a name, are never plainly of one language. */
export const MINIMUM_TELLING_WORDS = 4;
/** In fewer words, two names would be enough to make a native text look foreign. */
export const MINIMUM_SENTENCE_WORDS = 6;

/** The part of some texts by which their language is judged. */
export interface Sample {
  text: string;
  /** Folded, and without numbers, which belong to no language. */
  words: string[];
}

/** The first test spares most runs the compiling of the second. */
function hasLetter(text: string): boolean {
  return /[a-z]/.test(text) || /\p{L}/u.test(text);
}

/** Takes texts at even steps, so that a preface in another language does not decide. */
export function takeSample(texts: readonly string[]): Sample {
  const filled = texts.filter((text) => hasLetter(text));
  const step = Math.ceil(filled.length / MAXIMUM_TEXTS);
  const text = filled
    .filter((_, index) => index % step === 0)
    .map((chosen) => chosen.trimStart().slice(0, MAXIMUM_CHARACTERS))
    .join("\n");
  const forms = tokenize(text).map((token) => fold(token.text));
  return { text, words: forms.filter((form) => !/\d/.test(form)) };
}
