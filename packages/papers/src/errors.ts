import { inputError } from "@clsts/errors";

export function usageError(message: string): Error {
  return inputError("CLSTS_INVALID_OPTION", message);
}
