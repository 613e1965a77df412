import type { Span } from "../span.js";

/** `extension` is a browser extension's `messages.json`. */
export type LocaleFormat =
  | "android"
  | "arb"
  | "extension"
  | "fluent"
  | "json"
  | "properties"
  | "resx"
  | "strings"
  | "stringsdict"
  | "yaml";

/** A message of a file in one language. */
export interface LocaleEntry {
  /** The names and array indexes that lead to the text, joined by dots. */
  key: string;
  line: number;
  /** With the file's escapes undone. Placeholders and markup stay in it. */
  text: string;
  /** For one form of a plural: the key of the whole, and CLDR's category. */
  plural?: { key: string; form: string };
  /** It is marked as not to be translated, or is a reference or a setting. */
  locked?: boolean;
  /** A translation may do without it. */
  optional?: boolean;
  /** For a text for one product or device, the key of the text for all others. */
  variantOf?: string;
  /** What the file tells translators about it. */
  note?: string;
  /** Android's `formatted="false"`. */
  formatted?: false;
  /** The placeholders that the file declares: in ARB with their types, in an extension with their content. */
  declared?: Record<string, string>;
}

/** A broken entry in a file that can otherwise be read. */
export interface LocaleFault {
  line: number;
  /** A sentence for a person to read. */
  reason: string;
  key?: string;
}

export interface LocaleFile {
  format: LocaleFormat;
  /** The language that the file declares. */
  language?: string;
  /** The languages of a YAML file that has a root for each of several. */
  languages?: string[];
  entries: LocaleEntry[];
  faults: LocaleFault[];
  /** What was met besides the entries, counted by a plural noun such as "notes". */
  unread: ReadonlyMap<string, number>;
  /**
   * The file's own bytes, less the entries that fail. An array goes whole, lest its items shift,
   * and so do the forms of a `plural` and a Fluent message with its attributes.
   */
  keep(predicate: (entry: LocaleEntry) => boolean): Uint8Array;
}

/** What the reader of one format finds. */
export interface LocaleContents
  extends Pick<LocaleFile, "format" | "language" | "languages" | "entries">,
    Partial<Pick<LocaleFile, "faults" | "unread">> {
  /** What to take out of the text to be rid of some entries, in order. */
  cuts(failed: ReadonlySet<LocaleEntry>): Span[];
}

/** The least part of a file that can be taken out and leave it valid. */
export interface Block extends Span {
  entries: LocaleEntry[];
}

export function inBlocks(blocks: Block[]): Pick<LocaleContents, "entries" | "cuts"> {
  return {
    entries: blocks.flatMap(({ entries }) => entries),
    cuts: (failed) => blocks.filter(({ entries }) => entries.some((entry) => failed.has(entry))),
  };
}

/** The fields that name a message, or its `variant` for one product or device. */
export function keyed(key: string, variant = "", form = "") {
  const whole = variant ? `${key}[${variant}]` : key;
  const suffix = form && `.${form}`;
  return {
    key: whole + suffix,
    ...(form && { plural: { key: whole, form } }),
    ...(variant && { optional: true, variantOf: key + suffix }),
  };
}

export const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
