// For the other clsts packages of the same version. Any release may change it.
export { cleanMemory } from "./clean-memory.js";
export { buildProfile, PROFILE_WORDS } from "./detection/build-profile.js";
export { countLanguages, sampleOf } from "./detection/count-languages.js";
export { Detector, type Verdict } from "./detection/detector.js";
export { loadTally } from "./detection/load-profiles.js";
export { commonestOf, UNDETERMINED } from "./detection/prior.js";
export { Tally } from "./detection/tally.js";
export { areTwins, catalogue } from "./languages/catalogue.js";
export { catalogueEntry, isLanguageTag, primaryLanguage } from "./languages/primary-language.js";
export { lengthInLetters } from "./length-in-letters.js";
export { endOfSpelling, readNumber } from "./numbers.js";
export { romanize } from "./romanize.js";
export { detached } from "./rules/memoize.js";
export { rulesProblem, unknownRule } from "./rules/rules.js";
export { isProse } from "./sentences/is-prose.js";
export { joinSentences, unwrap } from "./sentences/join-sentences.js";
export { displayWidth } from "./sentences/typography.js";
export { tokenBounds } from "./tokenize.js";
