// One text that is too long costs a batch only its own result.

import { exceededLimit } from "@clsts/scorers/internal";
import { isBlank, type NumberedText } from "../input/texts.js";
import type { ScoringFlags } from "../options/scoring.js";
import { warn } from "../output/messages.js";

/** Whether a text takes part in a search. One that is too long to is named in a warning. */
export function isSearchable(entry: NumberedText, file: string, flags: ScoringFlags = {}): boolean {
  if (isBlank(entry)) return false;
  const isOneVector = flags.encoder !== undefined && flags.encoderLevel !== "words";
  const limit = isOneVector ? undefined : exceededLimit(entry.text, flags.scorer);
  if (limit) warn(`${file}, line ${entry.line}: skipped, because it has more than ${limit}.`);
  return limit === undefined;
}
