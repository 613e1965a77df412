import type { TableOptions } from "../tables/read-table.js";

export interface TranslationOptions extends TableOptions {
  /** The sources' language tag. By default the file's own. */
  from?: string;
  /** The targets' language tag. By default the file's own, or its only other language. */
  to?: string;
  /** The source and the target of a table or JSONL: names, keys, or numbers from 1. */
  columns?: (string | number)[];
}
