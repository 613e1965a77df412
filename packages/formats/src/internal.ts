// For the other clsts packages of the same version. Any release may change it.
export { binaryKind } from "./decoding/binary-kind.js";
export { decompress } from "./decoding/decompress.js";
export { quoteExcerpt } from "./escape.js";
export { escapeXml } from "./escape-xml.js";
export { MAXIMUM_LINE_LENGTH } from "./read-lines.js";
export { parseDecimal } from "./tables/decimal.js";
export { translationWriter } from "./translations/write-translations.js";
export type { TranslationWriter } from "./translations/writer.js";
