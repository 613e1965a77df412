import type { Span } from "../span.js";
import type { Tally } from "./tally.js";
import type { ReadableFormat, TranslationUnit } from "./unit.js";

/** The least part of a file that can be taken out and leave it valid. */
export interface Entry extends Span {
  units: TranslationUnit[];
}

/** What the reader of one format finds. */
export interface Contents {
  format: ReadableFormat;
  from?: string;
  to?: string;
  pluralForms?: string;
  /** Whether the file as it stands has just these languages, this way round. */
  isAsWritten?: boolean;
  /** In batches, as the file is read. */
  entries: AsyncIterable<Entry[]>;
  unread: Tally;
}
