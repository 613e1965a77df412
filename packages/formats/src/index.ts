export type { Column } from "./column.js";
export { type DecodeOptions, decodeText } from "./decode-text.js";
export type { Cue, SubtitleFormat } from "./documents/cue.js";
export { type DocumentFormat, readDocument, type TextDocument } from "./documents/read-document.js";
export { readSubtitles } from "./documents/read-subtitles.js";
export { writeSubtitles } from "./documents/write-subtitles.js";
export { escapeTerminal, escapeTsv } from "./escape.js";
export {
  type Dictionary,
  type DictionaryOptions,
  type DictionaryPair,
  readDictionary,
} from "./read-dictionary.js";
export { type Line, readLines } from "./read-lines.js";
export { readTable, type Table, type TableOptions } from "./read-table.js";
export type { Row } from "./row.js";
export type { Source } from "./source.js";
export { type FittedTranslations, fitTranslations } from "./translations/fit-translations.js";
export { type LocaleEntry, type LocaleFile, readLocale } from "./translations/read-locale.js";
export { readTranslations, type TranslationFile } from "./translations/read-translations.js";
export {
  streamTranslations,
  type TranslationOptions,
  type TranslationPart,
  type TranslationStream,
} from "./translations/stream-translations.js";
export {
  type InlineCode,
  type Markup,
  TRANSLATION_FORMATS,
  type Translation,
  type TranslationFormat,
  type TranslationUnit,
} from "./translations/unit.js";
export {
  type WriteTranslationsOptions,
  writeTranslations,
} from "./translations/write-translations.js";
