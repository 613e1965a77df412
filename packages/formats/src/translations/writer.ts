import type { Translation } from "./unit.js";

/** A file is its head, the body of each batch of units, and its tail. */
export interface TranslationWriter {
  head: string;
  /** The forms of a plural have to come in one batch. */
  body(units: Iterable<Translation>): Iterable<string>;
  tail: string;
}
