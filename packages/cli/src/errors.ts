import { inputError } from "@clsts/errors";

export function usageError(message: string): Error {
  return inputError("CLSTS_INVALID_OPTION", message);
}

/** Ends a command that did its work and has printed faults in its input. The exit status is 1. */
export class FindingsReported extends Error {}
