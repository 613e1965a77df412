import { codeOf } from "@clsts/errors";

export function messageOf(error: unknown): string {
  // Node's error for a name with several addresses has only a code.
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}
