export { binaryKind } from "./binary-kind.js";
export type { Column } from "./column.js";
export { parseDecimal } from "./decimal.js";
export { type DecodeOptions, decodeText } from "./decode-text.js";
export { decompress } from "./decompress.js";
export { escapeTerminal, escapeTsv, quoteExcerpt } from "./escape.js";
export {
  type Dictionary,
  type DictionaryOptions,
  type DictionaryPair,
  readDictionary,
} from "./read-dictionary.js";
export { type Line, MAXIMUM_LINE_LENGTH, readLines } from "./read-lines.js";
export { readTable, type Table, type TableOptions } from "./read-table.js";
export type { Row } from "./row.js";
export type { Source } from "./source.js";
