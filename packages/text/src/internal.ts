// For the other clsts packages of the same version. Any release may change it.

export { lengthInLetters } from "./length-in-letters.js";
export { endOfSpelling, readNumber } from "./numbers.js";
export { primaryLanguage } from "./primary-language.js";
export { romanize } from "./romanize.js";
export { detached } from "./rules/memoize.js";
export { rulesProblem, unknownRule } from "./rules/rules.js";
export { isProse } from "./sentences/is-prose.js";
export { joinSentences, unwrap } from "./sentences/join-sentences.js";
export { displayWidth } from "./sentences/typography.js";
export { tokenBounds } from "./tokenize.js";
