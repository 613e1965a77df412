/** An error that the user's input or set-up caused, which no retry would mend. */
export function inputError(code: `CLSTS_${string}`, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** The `code` of a thrown value, or the empty string. */
export function codeOf(error: unknown): string {
  return String(Object(error).code ?? "");
}

export function messageOf(error: unknown): string {
  // Node's error for a name with several addresses has only a code.
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}
