type ErrorCode = "CLSTS_INVALID_OPTION" | "CLSTS_UNKNOWN_LANGUAGE" | "CLSTS_UNSUPPORTED_LANGUAGE";

export function inputError(code: ErrorCode, message: string): Error {
  return Object.assign(new Error(message), { code });
}
