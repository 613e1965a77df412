// For the other clsts packages of the same version. Any release may change it.
export { binaryKind } from "./binary-kind.js";
export { parseDecimal } from "./decimal.js";
export { decompress } from "./decompress.js";
export { quoteExcerpt } from "./escape.js";
export { MAXIMUM_LINE_LENGTH } from "./read-lines.js";
export { escapeXml } from "./translations/escape-xml.js";
export { translationWriter } from "./translations/write-translations.js";
export type { TranslationWriter } from "./translations/writer.js";
