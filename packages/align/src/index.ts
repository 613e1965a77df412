export type { PassagePair, TranslatedPassage } from "./passages/describe.js";
export {
  type FindPassagesOptions,
  findPassages,
} from "./passages/find-passages.js";
export type { PassageDocument, TextSpan } from "./passages/fragments.js";
export {
  type AlignSentencesOptions,
  alignSentences,
  type SentenceGroup,
} from "./sentences/align-sentences.js";
export type { Sentence } from "./sentences/outline.js";
export { type LinkWordsOptions, linkWords, type WordLink } from "./words/link-words.js";
