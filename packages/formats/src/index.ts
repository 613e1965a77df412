export type { DecodeOptions } from "./decoding/decode-text.js";
export type { Cue, SubtitleFormat } from "./documents/cue.js";
export type { Origin } from "./documents/origin.js";
export { type DocumentFormat, readDocument, type TextDocument } from "./documents/read-document.js";
export { readSubtitles } from "./documents/read-subtitles.js";
export { writeSubtitles } from "./documents/write-subtitles.js";
export { escapeTerminal } from "./escape.js";
export type { Glossary, GlossaryConcept, GlossaryTerm } from "./glossary/glossary.js";
export { readGlossary } from "./glossary/read-glossary.js";
export { readStringCatalog, type StringCatalog } from "./locales/apple/read-string-catalog.js";
export type { LocaleEntry, LocaleFault, LocaleFile, LocaleFormat } from "./locales/locale.js";
export { localeFormatOf } from "./locales/locale-format.js";
export { type LocaleOptions, readLocale } from "./locales/read-locale.js";
export { type Line, readLines } from "./read-lines.js";
export type { Source } from "./source.js";
export type { Span } from "./span.js";
export type { Column } from "./tables/column.js";
export {
  type Dictionary,
  type DictionaryOptions,
  type DictionaryPair,
  readDictionary,
} from "./tables/read-dictionary.js";
export { readTable, type Table, type TableOptions } from "./tables/read-table.js";
export type { Row } from "./tables/row.js";
export type { TranslationOptions } from "./translations/options.js";
export { readTranslations, type TranslationFile } from "./translations/read-translations.js";
export {
  streamTranslations,
  type TranslationDetails,
  type TranslationPart,
  type TranslationStream,
} from "./translations/stream-translations.js";
export type {
  InlineCode,
  Markup,
  ReadableFormat,
  Translation,
  TranslationFormat,
  TranslationUnit,
} from "./translations/unit.js";
export {
  type WriteTranslationsOptions,
  writeTranslations,
} from "./translations/write-translations.js";
