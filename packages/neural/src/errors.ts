type NeuralErrorCode = "CLSTS_INVALID_MODEL" | "CLSTS_INVALID_OPTION" | "CLSTS_MISSING_DEPENDENCY";

/** An error in the caller's input or set-up, with a code that stays the same between versions. */
export function inputError(code: NeuralErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}

/** The first line of what was thrown, without a full stop, to quote in a message. */
export function reasonOf(error: unknown): string {
  const [line] = (error instanceof Error ? error.message : String(error)).split("\n");
  return line.replace(/\.$/, "");
}
