/** An error that the caller's input caused. Its code stays the same across releases. */
export type InputError = Error & { code: `CLSTS_${string}` };

export function inputError(code: InputError["code"], message: string, cause?: unknown): InputError {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

/** The `code` of a thrown value, or the empty string. */
export function codeOf(error: unknown): string {
  return String(Object(error).code ?? "");
}
