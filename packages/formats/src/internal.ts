// For the other clsts packages of the same version. Any release may change it.

export { binaryKind } from "./decoding/binary-kind.js";
export { canonicalEncoding, decodeText, markedEncoding } from "./decoding/decode-text.js";
export { decompress } from "./decoding/decompress.js";
export { invalidEncoding } from "./decoding/invalid-encoding.js";
export { type Direction, directionOf, isolated, textAttributes } from "./direction.js";
export { escapeJson, escapeTsv, quoteExcerpt } from "./escape.js";
export { escapeXml } from "./escape-xml.js";
export { PLURAL_CATEGORIES } from "./locales/locale.js";
export { pathProblem } from "./path-problem.js";
export { concatenate } from "./peek.js";
export { STORED_HEAD_BYTES, storedKind } from "./stored-kind.js";
export { chooseColumns } from "./tables/choose-columns.js";
export { parseDecimal } from "./tables/decimal.js";
export { commonest } from "./tables/row.js";
export { Conversion, type Convertible } from "./translations/conversion.js";
export { detailsOf } from "./translations/rows/write-rows.js";
export { Tally } from "./translations/tally.js";
export { TRANSLATION_FORMATS } from "./translations/unit.js";
export { translationWriter } from "./translations/write-translations.js";
export type { TranslationWriter } from "./translations/writer.js";
