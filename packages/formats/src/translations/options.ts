import type { TableOptions } from "../tables/read-table.js";

export interface TranslationOptions extends TableOptions {
  /** The sources' language tag. By default the file's own. */
  from?: string;
  /** The targets' language tag. By default the file's own, or its only other language. */
  to?: string;
  /** Whether to give the units that are not to be translated, as `locked` ones. */
  withLocked?: boolean;
}
