import { inputError } from "@clsts/errors";

/** The error for paths or options that cannot be checked as they were given. */
export function refusal(message: string): Error {
  return inputError("CLSTS_INVALID_OPTION", message);
}
