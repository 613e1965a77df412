// For the other clsts packages of the same version. Any release may change it.
export { binaryKind } from "./decoding/binary-kind.js";
export { decodeText } from "./decoding/decode-text.js";
export { decompress } from "./decoding/decompress.js";
export { escapeTsv, quoteExcerpt } from "./escape.js";
export { escapeXml } from "./escape-xml.js";
export { namesOfLanguage } from "./language-names.js";
export { pathProblem } from "./path-problem.js";
export { concatenate } from "./peek.js";
export { parseDecimal } from "./tables/decimal.js";
export { commonest } from "./tables/row.js";
export { Conversion } from "./translations/conversion.js";
export { TRANSLATION_FORMATS } from "./translations/unit.js";
export { translationWriter } from "./translations/write-translations.js";
export type { TranslationWriter } from "./translations/writer.js";
