import type { Span } from "../span.js";
import type { TranslationFormat, TranslationUnit } from "./unit.js";

/** The least part of a file that can be taken out and leave it valid. */
export interface Entry extends Span {
  units: TranslationUnit[];
}

/** What the reader of one format finds. */
export interface Contents {
  format: TranslationFormat;
  from?: string;
  to?: string;
  pluralForms?: string;
  /** In batches, as the file is read. */
  entries: AsyncIterable<Entry[]>;
  unread: Tally;
}

/** Counts by a plural noun, such as "notes". */
export class Tally extends Map<string, number> {
  add(what: string, count = 1): void {
    if (count > 0) this.set(what, (this.get(what) ?? 0) + count);
  }
}
