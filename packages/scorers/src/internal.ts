// For the other clsts packages of the same version. Any release may change it.

export { startAppraisals } from "./bulk/appraising.js";
export { helperBriefing } from "./bulk/bulk.js";
export { factsOfEntry, factsOfWord, type WordFacts } from "./bulk/facts.js";
export { PairQueue, type QueuedScores } from "./bulk/pair-queue.js";
export { help } from "./bulk/turns.js";
export { MINIMUM_SIMILARITY } from "./constants.js";
export {
  type Appraisal,
  appraise,
  degreesOfNegativity,
  type Links,
  linksOf,
  type Negativity,
  negativityOfText,
  oppositionsOf,
} from "./differences/appraisal.js";
export { haveOpposedPrefixes } from "./differences/opposites/prefixes.js";
export { type Leftover, leftoversOf } from "./differences/quantities/agreement.js";
export { lexiconOf } from "./differences/quantities/lexicon.js";
export { monthNamesOf, unitNamesOf } from "./differences/quantities/locale-names.js";
export { readQuantities } from "./differences/quantities/quantity.js";
export { UNITS, type Unit } from "./differences/quantities/units.js";
export { ramp } from "./differences/substitution.js";
export { countWords, knownWords, mostWords } from "./encoder.js";
export { FormCodes } from "./encoders/form-codes.js";
export { guardEncoder } from "./encoders/guard-encoder.js";
export { encodeByForm, rankOfWeight, soundEncodings, vocabularyOf } from "./encoders/lookup.js";
export { rememberingEncoder } from "./encoders/remembering.js";
export { createMappedEncoder } from "./encoders/table-encoder.js";
export { guardScorer } from "./guard-scorer.js";
export { LazyText } from "./lazy-text.js";
export { exceededLimit, isTooLongError, MAXIMUM_WORDS, scoreUnlessTooLong } from "./limits.js";
export { WordPairer } from "./pairing/word-pairer.js";
export { droppingFrequent, readerOf, withoutFrequent } from "./reader.js";
export { basedOnWeighted } from "./scorer.js";
export { clampCosine } from "./similarities.js";
export { trigramSimilarity, trigramsOf } from "./spelling.js";
export { EntryColumn, weightsOf } from "./table/entry-column.js";
export { poolText } from "./table/pool.js";
export { type WordTable, wordTable } from "./table/word-table.js";
