import { inputError } from "@clsts/errors";

/** @throws `CLSTS_INVALID_OPTION` unless `threads` is a whole number from 1 up, or left out. */
export function assertThreads(threads = 1): void {
  if (Number.isInteger(threads) && threads >= 1) return;
  const message = `threads must be a whole number from 1 up, not ${threads}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
