type ErrorCode =
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_UNKNOWN_LANGUAGE"
  | "CLSTS_UNREADABLE_FILE"
  | "CLSTS_UNSUPPORTED_LANGUAGE";

export function inputError(code: ErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}
