import { codeOf } from "@clsts/errors";
import { isTooLongError } from "@clsts/scorers/internal";
import { warn } from "../output/messages.js";

/** Warns of a pair that failed for its length. Any other error is thrown with the pair's place. */
export function skipIfTooLong(error: unknown, file: string, line: number, onWarning = warn): void {
  if (!(error instanceof Error)) throw error;
  const place = `${file}, line ${line}`;
  const { message } = error;
  if (!isTooLongError(error)) {
    throw Object.assign(new Error(`${place}: ${message}`, { cause: error }), {
      code: codeOf(error),
    });
  }
  onWarning(`${place}: skipped. ${message}`);
}
