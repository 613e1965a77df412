// One text that is too long costs a batch only its own result.

import { exceededLimit, isTooLongError } from "@clsts/scorers/internal";
import { codeOf } from "../errors.js";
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

/** Warns of a pair that failed for its length. Any other error is thrown with the pair's place. */
export function skipIfTooLong(error: unknown, file: string, line: number): void {
  if (!(error instanceof Error)) throw error;
  const place = `${file}, line ${line}`;
  const { message } = error;
  if (!isTooLongError(error)) {
    throw Object.assign(new Error(`${place}: ${message}`, { cause: error }), {
      code: codeOf(error),
    });
  }
  warn(`${place}: skipped. ${message}`);
}
